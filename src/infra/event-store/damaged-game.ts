/** A game whose stored events cannot be folded. `reason` names no card, so anyone may be told it. */
export class DamagedGame extends Error {
  constructor(
    readonly gameId: string,
    readonly reason: string,
    options?: ErrorOptions,
  ) {
    super(`Game ${gameId} is damaged: ${reason}.`, options);
  }
}
