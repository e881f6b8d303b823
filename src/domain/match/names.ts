import type { CardInfo, Names } from '../rules/ruleset.js';
import { type MatchState, rulesetOf, setupOf } from './state.js';
import type { BotLevel, Terms } from './terms.js';

/** Players' names are kept outside the chain, so whoever shows a game looks them up. */
export type PlayerNames = (playerId: string) => string;

export interface MatchNames extends Names {
  player: PlayerNames;
}

const cardsByTerms = new WeakMap<Terms, CardInfo[]>();
const cardNamesByTerms = new WeakMap<Terms, Map<string, string>>();

export function cardsOf(terms: Terms): CardInfo[] {
  let cards = cardsByTerms.get(terms);
  if (!cards) {
    const list = rulesetOf({ terms }).cards(setupOf(terms, terms.seats));
    cardsByTerms.set(terms, (cards = [...new Map(list.map((card) => [card.id, card])).values()]));
  }
  return [...cards];
}

function cardNamesOf(terms: Terms): Map<string, string> {
  let names = cardNamesByTerms.get(terms);
  if (!names) {
    const list = rulesetOf({ terms }).cardNames?.(setupOf(terms, terms.seats)) ?? cardsOf(terms);
    cardNamesByTerms.set(terms, (names = new Map(list.map(({ id, name }) => [id, name]))));
  }
  return names;
}

export function botName(level: BotLevel, seat: number): string {
  return `${level.charAt(0).toUpperCase()}${level.slice(1)} bot ${seat}`;
}

/** Seats are named as they are in `state`, which may be later than the event that is told. */
export function namesOf(state: MatchState, player: PlayerNames): MatchNames {
  return {
    player,
    seat: (index) => {
      const seat = state.seats[index];
      if (seat?.playerId) return player(seat.playerId);
      return seat?.bot ? botName(seat.bot, index) : `Seat ${index}`;
    },
    card: (id) => cardNamesOf(state.terms).get(id) ?? id,
  };
}
