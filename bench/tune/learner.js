/** One array of weights, which Adam moves up the gradients that are added to it. */
class Climber {
  steps = 0;

  constructor(weights) {
    this.weights = weights;
    [this.gradient, this.mean, this.spread] = [0, 1, 2].map(() => new Float64Array(weights.length));
  }

  step(rate) {
    const { weights, gradient, mean, spread } = this;
    const [early, late] = [0.9, 0.999].map((decay) => 1 - decay ** (this.steps + 1));
    for (let index = 0; index < weights.length; index++) {
      mean[index] += 0.1 * (gradient[index] - mean[index]);
      spread[index] += 0.001 * (gradient[index] ** 2 - spread[index]);
      weights[index] +=
        rate * (mean[index] / early / (Math.sqrt(spread[index] / late) + 1e-8) - 0.01 * weights[index]);
    }
    gradient.fill(0);
    this.steps++;
  }
}

export function freshWeights(inputs, units, rng) {
  const noise = (length, size) => Array.from({ length }, () => (2 * rng.fraction() - 1) * size);
  return { inner: noise((inputs + 1) * units, 2 / Math.sqrt(inputs)), outer: noise(units, 0.05) };
}

/** Trains a `Net` in place. */
export class Learner {
  constructor(net) {
    [this.net, this.inner, this.outer] = [net, new Climber(net.inner), new Climber(net.outer)];
  }

  /** Asks for the output that these sums gave to be higher by `push`. Adds what that means for each sum to `slopes`. */
  pushOutput(sums, push, slopes = new Float64Array(sums.length)) {
    for (let unit = 0; unit < sums.length; unit++) {
      if (sums[unit] <= 0) continue;
      this.outer.gradient[unit] += push * sums[unit];
      slopes[unit] += push * this.net.outer[unit];
    }
    return slopes;
  }

  pushInputs(slopes, inputs, first = 0) {
    const [{ gradient }, units] = [this.inner, slopes.length];
    for (let index = 0; index < inputs.length; index++) {
      if (inputs[index] === 0) continue;
      for (let unit = 0, row = (first + index) * units; unit < units; unit++)
        gradient[row + unit] += inputs[index] * slopes[unit];
    }
  }

  pushConstant(slopes) {
    this.pushInputs(slopes, [1], this.net.inner.length / slopes.length - 1);
  }

  step(rate) {
    this.inner.step(rate);
    this.outer.step(rate);
  }

  get weights() {
    const rounded = (weights) => Array.from(weights, (weight) => Number(weight.toFixed(2)) + 0);
    return { inner: rounded(this.net.inner), outer: rounded(this.net.outer) };
  }
}
