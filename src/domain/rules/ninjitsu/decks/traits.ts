import type { Card, Trigger } from './compile.js';
import { EFFECTS, type EffectName } from './ongoing-fields.js';
import type { Answerable } from './schema.js';

/** In place of a `Set`, since a state must survive JSON. */
type Flags<Name extends string> = Readonly<Partial<Record<Name, true>>>;

/** What some card of a game can do. The engine does not look for what none can. */
export interface Traits {
  readonly isFirstLanguage: boolean;
  readonly reactions: readonly string[];
  readonly answered: Flags<Answerable>;
  readonly effects: Flags<EffectName>;
  readonly moments: Flags<Trigger['when']>;
  readonly reachesOthers: boolean;
  readonly opensHands: boolean;
  readonly mutes: boolean;
  readonly looksBack: boolean;
  /** Events have to be watched, for triggers or for conditions that look back. */
  readonly listens: boolean;
}

const flagsOf = <Name extends string>(names: readonly Name[]): Flags<Name> =>
  Object.fromEntries(names.map((name) => [name, true])) as Flags<Name>;

export function traitsOf(byId: Readonly<Record<string, Card>>): Traits {
  const cards = Object.values(byId);
  const ongoing = cards.flatMap(({ chest, permanent, curse, lasting }) =>
    [chest, permanent, curse, ...lasting].flat(),
  );
  const effects = flagsOf(EFFECTS.filter((name) => ongoing.some((effect) => effect[name] !== undefined)));
  return {
    isFirstLanguage: cards.every(({ isFirstLanguage }) => isFirstLanguage),
    reactions: Object.keys(byId).filter((id) => byId[id]?.answers),
    answered: flagsOf(cards.flatMap(({ answers }) => answers?.to ?? [])),
    effects,
    moments: flagsOf(cards.flatMap(({ triggers }) => triggers.map(({ when }) => when))),
    reachesOthers: ongoing.some((effect) => effect.for !== undefined),
    opensHands: effects.openHand ?? effects.seesHands ?? false,
    mutes: effects.mutes ?? cards.some(({ attach }) => attach?.mutes),
    looksBack: cards.some(({ looksBack }) => looksBack),
    listens: cards.some(({ looksBack, triggers }) => looksBack || triggers.length > 0),
  };
}
