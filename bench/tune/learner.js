/** One layer's weights, which Adam moves up the gradients that are added to it. */
class Climber {
  steps = 0;

  constructor(layer) {
    this.layer = layer;
    [this.gradient, this.mean, this.spread] = [0, 1, 2].map(() => new Float64Array(layer.weights.length));
    /** How much higher each sum should be. */
    this.slopes = new Float64Array(layer.sums.length);
  }

  pushInput(input, value, slopes = this.slopes) {
    const { gradient } = this;
    const units = slopes.length;
    for (let unit = 0, row = input * units; unit < units; unit++)
      gradient[row + unit] += value * slopes[unit];
  }

  pushInputs(inputs, first = 0, slopes = this.slopes) {
    for (let index = 0; index < inputs.length; index++)
      if (inputs[index] !== 0) this.pushInput(first + index, inputs[index], slopes);
  }

  pushConstant() {
    this.pushInput(this.gradient.length / this.slopes.length - 1, 1);
  }

  /** Passes its slopes on to the layer that feeds it. */
  pushBack(before) {
    const [{ sums }, { weights }, { slopes }] = [before.layer, this.layer, this];
    for (let input = 0; input < sums.length; input++) {
      let slope = 0;
      if (sums[input] > 0) {
        this.pushInput(input, sums[input]);
        for (let unit = 0; unit < slopes.length; unit++)
          slope += slopes[unit] * weights[input * slopes.length + unit];
      }
      before.slopes[input] = slope;
    }
    this.pushConstant();
  }

  step(rate) {
    const { gradient, mean, spread } = this;
    const { weights } = this.layer;
    const [early, late] = [0.9, 0.999].map((decay) => 1 / (1 - decay ** (this.steps + 1)));
    for (let index = 0; index < weights.length; index++) {
      // The tiny terms keep idle weights from decaying into subnormal numbers, which are slow.
      mean[index] += 0.1 * (gradient[index] + 1e-30 - mean[index]);
      spread[index] += 0.001 * (gradient[index] * gradient[index] + 1e-30 - spread[index]);
      weights[index] +=
        rate * ((mean[index] * early) / (Math.sqrt(spread[index] * late) + 1e-6) - 0.03 * weights[index]);
    }
    gradient.fill(0);
    this.steps++;
  }
}

/** `sizes` are the numbers of inputs, and of each layer's units. */
export function freshWeights(sizes, rng) {
  return sizes.slice(1).map((units, layer) => {
    const size = (units === 1 ? 300 : 2400) / Math.sqrt(sizes[layer]);
    const length = (sizes[layer] + 1) * units;
    return { units, weights: Array.from({ length }, () => (2 * rng.fraction() - 1) * size) };
  });
}

/** Trains a `Net` in place. */
export class Learner {
  constructor(net) {
    this.climbers = net.layers.map((layer) => new Climber(layer));
    [this.first] = this.climbers;
  }

  /** Asks for the net's last output to be higher by `push`. The first layer's inputs are for the caller to push. */
  pushOutput(push) {
    const { climbers } = this;
    climbers.at(-1).slopes[0] = push;
    for (let layer = climbers.length - 1; layer > 0; layer--) climbers[layer].pushBack(climbers[layer - 1]);
    this.first.pushConstant();
  }

  step(rate) {
    for (const climber of this.climbers) climber.step(rate);
  }

  get weights() {
    return this.climbers.map(({ layer: { sums, weights } }) => ({
      units: sums.length,
      weights: Array.from(weights, (weight) => Math.round(weight * 1000) + 0),
    }));
  }
}

/** The latest lessons, each of which is gone over several times. */
export class Lessons {
  items = [];
  count = 0;

  constructor(size) {
    this.size = size;
  }

  add(lesson) {
    this.items[this.count++ % this.size] = lesson;
  }
}
