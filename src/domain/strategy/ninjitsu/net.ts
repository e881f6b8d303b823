/** A layer has, for each input and then for the constant 1, its weight in each unit. Weights are in thousandths. */
export type NetWeights = readonly { readonly units: number; readonly weights: readonly number[] }[];

export class Layer {
  readonly weights: Float64Array;
  /** What its units add up to, before they are rectified. */
  readonly sums: Float64Array;
  private readonly constants: Float64Array;

  constructor({ units, weights }: NetWeights[number]) {
    this.weights = Float64Array.from(weights, (weight) => weight / 1000);
    this.sums = new Float64Array(units);
    this.constants = this.weights.subarray(-units);
  }

  /** Sets the sums to what they are before any input, or to what earlier inputs gave. */
  begin(sums = this.constants): this {
    this.sums.set(sums);
    return this;
  }

  /** Adds inputs to the sums, from the one numbered `first`. */
  feed(inputs: readonly number[], first = 0): this {
    for (let index = 0; index < inputs.length; index++) {
      if (inputs[index] !== 0) this.add(first + index, inputs[index] as number);
    }
    return this;
  }

  follow({ sums }: Layer): this {
    this.begin();
    for (let index = 0; index < sums.length; index++) {
      if ((sums[index] as number) > 0) this.add(index, sums[index] as number);
    }
    return this;
  }

  private add(input: number, value: number): void {
    const { sums, weights } = this;
    const units = sums.length;
    for (let unit = 0, row = input * units; unit < units; unit++)
      sums[unit] = (sums[unit] as number) + value * (weights[row + unit] as number);
  }
}

/** A perceptron of rectifiers, with one output. */
export class Net {
  readonly layers: readonly Layer[];

  constructor(weights: NetWeights) {
    this.layers = weights.map((layer) => new Layer(layer));
  }

  get first(): Layer {
    return this.layers[0] as Layer;
  }

  /** For what the first layer has been fed. */
  output(): number {
    return this.layers.reduce((before, layer) => layer.follow(before)).sums[0] as number;
  }
}
