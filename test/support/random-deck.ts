import type { Deck } from '../../src/domain/rules/ninjitsu/decks/schema.js';
import { Rng } from '../../src/domain/strategy/rng.js';

const IN_COLLECTION = ['secret', 'treasure', 'permanent', 'collection'];
const COUNTED = ['your-secrets', 'your-treasures', 'your-permanents', 'your-hand', 'opponents-secrets'];
const VERBS = ['draw', 'play', 'skip', 'steal', 'move', 'swap', 'discard', 'reveal', 'hide', 'peek', 'take'];

/** Written from the manual's tables, not from the validation, so that each checks the other. */
class DeckMaker {
  constructor(
    private readonly rng: Rng,
    private readonly guest: boolean,
  ) {}

  card(id: string) {
    const points = this.odds(0.8) ? this.amount(1, 10) : undefined;
    const list = (odds: number, item: () => object) =>
      this.odds(odds) ? Array.from({ length: this.between(1, this.odds(0.05) ? 10 : 3) }, item) : undefined;
    return {
      id,
      name: id.toUpperCase(),
      copies: this.between(2, 4),
      rank: this.maybe(String(this.between(1, 14))),
      points,
      action: list(0.6, () => this.step(false)),
      trap: list(0.45, () => this.step(true)),
      key:
        !this.guest && this.odds(0.25)
          ? { base: this.amount(0, 5), plus: this.amount(1, 3), per: this.word(COUNTED) }
          : undefined,
      chest: points === undefined ? undefined : list(0.2, () => this.ongoing()),
      permanent: list(0.25, () => this.ongoing()),
    };
  }

  private ongoing() {
    return this.rng.pick([
      { extraDraw: this.between(1, 5) },
      { bonus: this.amount(1, 3), per: this.maybe(this.word(COUNTED)) },
      { target: this.amount(-4, 4) },
      { protects: this.word(['treasure', 'permanent']) },
      { trapProof: true },
    ]);
  }

  private step(inTrap: boolean) {
    const verb = this.word(VERBS);
    const step: Record<string, unknown> = { do: verb, ...this.fields(verb, inTrap ? ['victim'] : []) };
    if ((step.cards === 'treasure' || verb === 'hide') && this.odds(0.3)) step.atMost = this.amount(2, 9);
    return { ...step, may: this.odds(0.3) ? this.odds(0.8) : undefined };
  }

  private fields(verb: string, victim: string[]) {
    const of = this.maybe(this.word(['you', 'opponent', 'anyone', 'opponents', 'everyone', ...victim]));
    const times = this.maybe(this.between(1, this.odds(0.1) ? 10 : 2));
    const count = this.odds(0.2) ? 'all' : times;
    const by = this.maybe(this.word(['you', 'owner', 'chance', ...victim]));
    const between = this.odds(0.6)
      ? { of: this.word(['opponent', 'opponents', ...victim]), to: this.maybe('you') }
      : { of: this.maybe('you'), to: this.word(['opponent', ...victim]) };
    switch (verb) {
      case 'draw':
        return { of, count: times };
      case 'play':
        return { count: times };
      case 'skip':
        return { of };
      case 'steal':
      case 'move':
        return { cards: this.word(IN_COLLECTION), ...between, count, by };
      case 'swap':
        return { cards: this.word(IN_COLLECTION), of: this.word(['opponent', ...victim]) };
      case 'discard':
        return { cards: this.word([...IN_COLLECTION, 'hand']), of, count, by };
      case 'peek':
        return { cards: this.word(['secret', 'hand']), of };
      case 'take':
        if (this.odds(0.5)) return { cards: 'hand', ...between, count, by };
        return { cards: 'discards', to: between.to, count, by: by === 'owner' ? undefined : by };
      default:
        return { of, count, by };
    }
  }

  /** One of the words, but for those that a guest may not use. */
  private word(words: string[]) {
    return this.rng.pick(words.filter((word) => !this.guest || !/secret|reveal|hide/.test(word)));
  }

  /** Mostly a sensible number, and now and then any that is allowed. */
  private amount(low: number, high: number) {
    return this.odds(0.04) ? this.between(-50, 50) : this.between(low, high);
  }

  private between(low: number, high: number) {
    return low + this.rng.below(high - low + 1);
  }

  private odds(chance: number) {
    return this.rng.fraction() < chance;
  }

  private maybe<Value>(value: Value) {
    return this.odds(0.75) ? value : undefined;
  }
}

/** A valid Ninjitsu deck over the whole language, large enough for five seats unless it is a guest. */
export function randomDeck(seed: string | number, guest = false): Deck {
  const maker = new DeckMaker(new Rng(`deck ${seed} ${guest}`), guest);
  const cards = Array.from({ length: guest ? 5 : 12 }, (_, index) =>
    maker.card(`${guest ? 'guest' : 'card'}-${index}`),
  );
  // The round trip drops the fields that are undefined.
  return JSON.parse(JSON.stringify({ name: `Random ${seed}`, guest: guest || undefined, cards }));
}

/** The decks of one game: a random deck, and for every other seed a guest deck too. */
export function randomDecks(seed: number): Deck[] {
  return seed % 2 === 0 ? [randomDeck(seed)] : [randomDeck(seed), randomDeck(seed, true)];
}
