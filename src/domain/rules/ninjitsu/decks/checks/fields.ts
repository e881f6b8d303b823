import { type Message, say } from '../../../../messages/message.js';

// The checks take any value and pass over what has the wrong shape, so that their faults can be listed along with
// those of the shape.

export type Path = readonly (string | number)[];
export type Fields = Readonly<Record<string, unknown>>;
export type Refuse = (path: Path, message: Message) => void;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isOneOf = (value: unknown, ...words: readonly (string | undefined)[]): boolean =>
  words.includes(value as string);

export function eachOf(list: unknown, visit: (item: Fields, index: number) => void): void {
  if (!Array.isArray(list)) return;
  list.forEach((item: unknown, index) => {
    if (isFields(item)) visit(item, index);
  });
}

export function within(refuse: Refuse, ...outer: Path): Refuse {
  return (path, message) => refuse([...outer, ...path], message);
}

/** What the words of an ability can refer to, at one of its steps. */
export interface Known {
  readonly guest: boolean;
  readonly ability: string;
  /** The card lies in a collection as the ability begins. */
  readonly isInPlay: boolean;
  /** It is a reaction to the theft of a secret, which a `cancel` does not show. */
  readonly guardsSecret?: boolean;
  /** It is a reaction to an action that is aimed at its holder. */
  readonly answersHit?: boolean;
  /** The card is an attachment. */
  readonly hasHost?: boolean;
  hasThem: boolean;
  hasNamed: boolean;
  hasNumber: boolean;
  hasBid: boolean;
  /** Whether the cards that `it` stands for have been seen by all. */
  it: 'none' | 'open' | 'hidden';
}

export function knownIn(ability: string, guest: boolean, given: Partial<Known> = {}): Known {
  const nothing = { hasThem: false, hasNamed: false, hasNumber: false, hasBid: false, it: 'none' } as const;
  return { guest, ability, isInPlay: false, ...nothing, ...given };
}

/** By field: the fields of which it needs one beside it. */
export function checkCompany(
  fields: Fields,
  goesWith: Readonly<Record<string, readonly string[]>>,
  refuse: Refuse,
): void {
  for (const [field, others] of Object.entries(goesWith)) {
    if (field in fields && !others.some((other) => other in fields))
      refuse([field], say('deckRule.onlyWith', { fields: others.join(', ') }));
  }
}
