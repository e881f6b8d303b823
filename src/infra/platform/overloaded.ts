/** A bounded queue is full. Nothing was changed, so the caller can try again shortly. */
export class Overloaded extends Error {}
