import { z } from 'zod';
import { refusals } from '../../src/domain/rules/ninjitsu/decks/refusals.js';
import { EFFECTS } from '../../src/domain/rules/ninjitsu/decks/ongoing-fields.js';
import { deckCardSchema, type Deck } from '../../src/domain/rules/ninjitsu/decks/schema.js';
import { stepSchema } from '../../src/domain/rules/ninjitsu/decks/step-schema.js';
import { Rng } from '../../src/domain/strategy/rng.js';

const ATTEMPTS = 40;
const TURNING = stepSchema.options.filter(({ shape }) => /^(cancel|dodge|redirect)$/.test(shape.do.value));
const ODDS_OF_ABILITY = {
  action: 0.6,
  trap: 0.3,
  key: 0.15,
  chest: 0.2,
  permanent: 0.3,
  reaction: 0.3,
  curse: 0.15,
  attach: 0.2,
  whenCured: 0.4,
};
const ODDS_OF_VERB = { win: 0.3, lose: 0.3, name: 6, roll: 5, apply: 40, cancel: 12, dodge: 5, redirect: 15 };
const ODDS_OF_FIELD = {
  of: 0.6,
  cards: 0.7,
  to: 0.4,
  by: 0.3,
  count: 0.4,
  top: 0.4,
  open: 0.3,
  steps: 0.6,
  for: 0.4,
  steals: 0.5,
  orFewer: 0.2,
  onYou: 0.5,
  tell: 0.15,
  against: 0.3,
  until: 0.4,
  what: 0.6,
  like: 0.3,
  keep: 0.5,
  gather: 0.2,
  evenYou: 0.15,
  change: 0.4,
  once: 0.3,
  bound: 0.3,
  follows: 0.3,
};

/** Fields that are refused without each other. */
const KINDS_OF_TEST = [
  ...['atLeast', 'atMost', 'parity', 'above', 'below', 'equalTo'].map((comparison) => ['count', comparison]),
  ['count', 'above', 'margin'],
  ['it'],
  ['happened', 'for', 'during'],
  ...['happened', 'allOf', 'anyOf', 'noneOf'].map((field) => [field]),
];

export const unwrapped = (schema) => (schema instanceof z.ZodOptional ? schema.unwrap() : schema);

/**
 * Says anything that the schema has words for, and keeps what is not refused. So the battery is also the judge of
 * the refusals: a deck that they let through must not give a card away.
 */
class LaterDeckMaker {
  constructor(
    private readonly rng: Rng,
    private readonly guest: boolean,
  ) {}

  card(id: string) {
    const card = {
      id,
      name: id.toUpperCase(),
      copies: this.between(2, 4),
      rank: this.word('rank'),
      tags: [this.word('tag')],
    };
    if (this.odds(0.8)) card.points = this.between(1, 10);
    // An attachment's other abilities can speak of its host.
    for (const [field, optional] of Object.entries({ attach: null, ...deckCardSchema.shape })) {
      if (field in card || field === 'points' || !this.odds(ODDS_OF_ABILITY[field] ?? 0.12)) continue;
      this.fill(card, card, field, unwrapped(optional));
    }
    return card;
  }

  /** Lists grow an item at a time, so that a step can build on those before it. */
  private fill(card, owner, field: string, schema) {
    const isList = schema instanceof z.ZodArray;
    for (let items = isList ? this.between(1, 4) : 1; items > 0; items--) {
      const before = owner[field];
      const isKept = Array.from({ length: ATTEMPTS }).some(() => {
        owner[field] = isList
          ? [...(before ?? []), this.value(schema.element, field)]
          : this.value(schema, field);
        return refusals({ guest: this.guest, cards: [card] }).length === 0;
      });
      if (before === undefined && !isKept) return void delete owner[field];
      if (!isKept) owner[field] = before;
      const added = isList ? isKept && owner[field].at(-1) : owner[field];
      for (const inner of ['steps', 'then', 'otherwise', 'this', 'or'].filter((name) => added?.[name])) {
        this.fill(card, added, inner, this.innerSchema(schema, added, inner));
      }
    }
  }

  private innerSchema(schema, added, field: string) {
    const item = schema.element ?? schema;
    return unwrapped((item.options?.find(({ shape }) => shape.do.value === added.do) ?? item).shape[field]);
  }

  private value(schema, field: string) {
    if (schema instanceof z.ZodDiscriminatedUnion) return this.step(schema.options);
    if (schema instanceof z.ZodUnion) return this.value(this.rng.pick(schema.options), field);
    if (schema instanceof z.ZodObject) return this.fields(schema);
    if (schema instanceof z.ZodArray) {
      const length =
        field === 'effects' || schema.element instanceof z.ZodDiscriminatedUnion ? 1 : this.between(1, 3);
      return Array.from({ length }, () => this.value(schema.element, field));
    }
    if (schema instanceof z.ZodEnum) return this.rng.pick(schema.options);
    if (schema instanceof z.ZodLiteral) return schema.value;
    if (schema instanceof z.ZodBoolean) return this.odds(0.9);
    if (schema instanceof z.ZodString) return this.word(field);
    const [least, most] = [schema.minValue, schema.maxValue];
    if (this.odds(0.03)) return this.between(least, most);
    return /^at/.test(field) ? this.between(1, 8) : this.between(Math.max(least, -3), Math.min(most, 4));
  }

  /** Verbs with many fields are refused more often, so they are tried more often. Few games should end on a `win`. */
  private step(options) {
    const weights = options.map(
      ({ shape }) => ODDS_OF_VERB[shape.do.value] ?? Object.keys(shape).length ** 1.2 / 4,
    );
    let roll = this.rng.fraction() * weights.reduce((a, b) => a + b);
    return this.fields(options.find((_option, index) => (roll -= weights[index]) < 0) ?? options[0]);
  }

  private fields(schema) {
    const effect = 'when' in schema.shape && (this.odds(0.35) ? 'when' : this.rng.pick(EFFECTS));
    const small = Object.keys(schema.shape).length < 12 && !('do' in schema.shape) ? 0.3 : 0.05;
    const kind = 'happened' in schema.shape ? this.rng.pick(KINDS_OF_TEST) : null;
    const isGiven = ([field, inner]) => {
      if (kind) return kind.includes(field) || this.odds(/^(tag|matching)$/.test(field) ? 0.15 : 0.02);
      if (effect && (EFFECTS.includes(field) || field === 'steps'))
        return field === effect || (field === 'steps' && effect === 'when');
      const isWanted =
        /^(otherwise|orElse)$/.test(field) || (field === 'if' && schema.shape.do?.value === 'if');
      return !(inner instanceof z.ZodOptional) || this.odds(isWanted ? 0.7 : (ODDS_OF_FIELD[field] ?? small));
    };
    const given = Object.entries(schema.shape).filter(isGiven);
    const fields = Object.fromEntries(
      given.map(([field, inner]) => [field, this.value(unwrapped(inner), field)]),
    );
    // Only such a reaction can dodge or redirect.
    return fields.onYou && this.odds(0.3)
      ? { to: ['action'], onYou: true, steps: [this.step(TURNING)] }
      : fields;
  }

  private word(field: string) {
    return this.rng.pick(field === 'rank' ? ['A', '7'] : ['red', 'blue']);
  }

  private between(low: number, high: number) {
    return low + this.rng.below(high - low + 1);
  }

  private odds(chance: number) {
    return this.rng.fraction() < chance;
  }
}

/** A valid deck over the whole of deck language 2, large enough for five seats unless it is a guest. */
export function randomLaterDeck(seed: number, guest = false): Deck {
  const maker = new LaterDeckMaker(new Rng(`later deck ${seed} ${guest}`), guest);
  const cards = Array.from({ length: guest ? 5 : 12 }, (_, index) =>
    maker.card(`later-${guest ? 'guest-' : ''}${index}`),
  );
  return { name: `Later ${seed}`, ...(guest && { guest }), cards };
}
