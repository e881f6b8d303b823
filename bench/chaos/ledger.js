/** All that the clients were told, to be held against the store at the end. */
export class Ledger {
  moves = 0;
  /** By game: the version of each head that an answer had, and the moves by "seat n". */
  games = new Map();
  /** Answers that no fault excuses. */
  surprises = [];
  tallies = { faults: {}, retries: {}, games: {} };

  count(tally, name) {
    this.tallies[tally][name] = (this.tallies[tally][name] ?? 0) + 1;
  }

  noteGame({ id, ruleset }) {
    this.games.set(id, { heads: new Map(), moves: new Map(), version: 0 });
    this.count('games', ruleset);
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
