/** The newest state that was pushed to one seat. It is parsed only if that seat has to move. */
export class Latest {
  version = -1;
  pushes = 0;
  text;
  #waiting;
  #error;

  set(version, text) {
    this.version = version;
    this.text = text;
    this.pushes++;
    this.#waiting?.();
  }

  fail(error) {
    this.#error = error;
    this.#waiting?.();
  }

  async reach(version) {
    while (this.version < version) {
      if (this.#error) throw this.#error;
      await new Promise((resolve) => (this.#waiting = resolve));
    }
  }
}
