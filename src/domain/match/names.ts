import { say, type Text } from '../messages/message.js';
import type { Speech } from '../messages/speech.js';
import type { CardInfo, Names } from '../rules/ruleset.js';
import { type MatchState, rulesetOf, setupOf } from './state.js';
import type { BotLevel, Terms } from './terms.js';

/** What the store and records call a player whose account has been erased. */
export const ERASED_NAME = 'Erased player';

/** Players' names are kept outside the chain, so whoever shows a game looks them up. */
export type PlayerNames = (playerId: string) => string;

/** The names in one game, and how its reader is spoken to. */
export interface MatchNames extends Names {
  player(playerId: string): Text;
}

/** Only the last reader's are kept, so that a game takes no more memory for having readers in every language. */
const cardsByTerms = new WeakMap<Terms, { speech: Speech; cards: CardInfo[] }>();
const cardNamesByTerms = new WeakMap<Terms, ReadonlyMap<string, Text>>();

export function cardsOf(terms: Terms, speech: Speech): CardInfo[] {
  const known = cardsByTerms.get(terms);
  if (known?.speech === speech) return [...known.cards];
  const list = rulesetOf({ terms }).cards(setupOf(terms, terms.seats), speech);
  const cards = [...new Map(list.map((card) => [card.id, card])).values()];
  cardsByTerms.set(terms, { speech, cards });
  return [...cards];
}

function cardNamesOf(terms: Terms): ReadonlyMap<string, Text> {
  let names = cardNamesByTerms.get(terms);
  if (!names) {
    const [ruleset, setup] = [rulesetOf({ terms }), setupOf(terms, terms.seats)];
    names = ruleset.cardNames?.(setup) ?? new Map(ruleset.cards(setup).map(({ id, name }) => [id, name]));
    cardNamesByTerms.set(terms, names);
  }
  return names;
}

export function botName(level: BotLevel, seat: number): Text {
  return say('name.bot', { level, seat });
}

export function playerName(name: Text): Text {
  return name === ERASED_NAME ? say('name.erased') : name;
}

/** Seats are named as they are in `state`, which may be later than the event that is told. */
export function namesOf(state: MatchState, nameOf: (playerId: string) => Text, speech: Speech): MatchNames {
  const player = (id: string): Text => playerName(nameOf(id));
  return {
    speech,
    player,
    seat: (index) => {
      const seat = state.seats[index];
      if (seat?.playerId) return player(seat.playerId);
      return seat?.bot ? botName(seat.bot, index) : say('name.seat', { seat: index });
    },
    card: (id) => cardNamesOf(state.terms).get(id) ?? id,
  };
}
