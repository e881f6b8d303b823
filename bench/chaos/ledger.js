/** All that the clients were told, to be held against the store at the end. */
export class Ledger {
  moves = 0;
  /** By game: the version of each head that an answer had, and the moves by "seat n". */
  games = new Map();
  /** Answers that no fault excuses. */
  surprises = [];
  /** Seats that lost on time before they can have used it up. */
  earlyForfeits = [];
  /** How long the database has certainly taken no move, in spells that are long enough to be outages. */
  #downMs = 0;
  #downSince = null;
  tallies = { moves: {}, faults: {}, retries: {}, games: {}, forfeits: {} };

  count(tally, name) {
    this.tallies[tally][name] = (this.tallies[tally][name] ?? 0) + 1;
  }

  async whileDown(spell) {
    this.#downSince = performance.now();
    await spell();
    this.#downMs += performance.now() - this.#downSince;
    this.#downSince = null;
  }

  /** A stopwatch that no faked clock reaches, and that stands still in those spells. No bank may run faster. */
  playableMs() {
    return (this.#downSince ?? performance.now()) - this.#downMs;
  }

  noteGame({ id, ruleset }) {
    this.games.set(id, { heads: new Map(), moves: new Map(), version: 0 });
    this.count('games', ruleset);
  }

  noteForfeit(id, usedMs, bankMs) {
    this.games.get(id).isSilent = true;
    this.count('forfeits', usedMs < bankMs ? 'early' : 'with no time left');
    if (usedMs < bankMs)
      this.earlyForfeits.push({
        id,
        finding: `Game ${id}: a bank of ${bankMs} ms ran out within ${usedMs} ms.`,
      });
  }

  /** The newest version of the game that any answer has had. */
  versionOf(id) {
    return this.games.get(id).version;
  }

  noteView({ id, version, head }) {
    const game = this.games.get(id);
    game.heads.set(head, version);
    game.version = Math.max(game.version, version);
  }

  noteMove(id, seat, { n, ...move }) {
    delete move.label;
    this.games.get(id).moves.set(`${seat} ${n}`, move);
    this.moves++;
  }
}
