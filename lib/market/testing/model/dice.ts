/** The same seed gives the same throws. */
export class Dice {
  constructor(private state: number) {}

  /** Both ends included. */
  between(least: number, most: number) {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return least + Math.floor((this.state / 2 ** 32) * (most - least + 1));
  }

  oneIn(count: number) {
    return this.between(1, count) === 1;
  }

  pick<Value>(values: readonly Value[]) {
    return values[this.between(0, values.length - 1)];
  }

  /** Usually a value that fits, and now and then any, to try the refusals. */
  mostly<Value>(values: readonly Value[], fits: (value: Value) => unknown) {
    return this.pick(this.oneIn(6) ? values : values.filter(fits));
  }
}
