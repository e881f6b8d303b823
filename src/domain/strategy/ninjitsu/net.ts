export interface NetWeights {
  /** For each input, and then for the constant 1: its weight in each hidden unit. */
  readonly inner: readonly number[];
  readonly outer: readonly number[];
}

/** A perceptron with one hidden layer of rectifiers, and one output. */
export class Net {
  readonly inner: Float64Array;
  readonly outer: Float64Array;

  constructor({ inner, outer }: NetWeights) {
    this.inner = Float64Array.from(inner);
    this.outer = Float64Array.from(outer);
  }

  /** The sums of the hidden units before any input. */
  begin(): Float64Array {
    return this.inner.slice(-this.outer.length);
  }

  /** Adds inputs to the sums, from the one numbered `first`. */
  feed(sums: Float64Array, inputs: readonly number[], first = 0): Float64Array {
    const { inner } = this;
    const units = sums.length;
    for (let index = 0; index < inputs.length; index++) {
      const input = inputs[index] as number;
      if (input === 0) continue;
      const row = (first + index) * units;
      for (let unit = 0; unit < units; unit++)
        sums[unit] = (sums[unit] as number) + input * (inner[row + unit] as number);
    }
    return sums;
  }

  output(sums: Float64Array): number {
    let total = 0;
    for (let unit = 0; unit < sums.length; unit++) {
      const sum = sums[unit] as number;
      if (sum > 0) total += sum * (this.outer[unit] as number);
    }
    return total;
  }
}
