/** A file that cannot be looked into any further. */
export class Unreadable extends Error {
  constructor(
    detail: string,
    readonly line = 1,
  ) {
    super(detail);
  }
}
