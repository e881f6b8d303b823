import type { CardInfo, Names } from '../rules/ruleset.js';
import { type MatchState, rulesetOf, setupOf } from './state.js';
import type { BotLevel, Terms } from './terms.js';

/** Players' names are kept outside the chain, so whoever shows a game looks them up. */
export type PlayerNames = (playerId: string) => string;

export interface MatchNames extends Names {
  player: PlayerNames;
}

const cardsByTerms = new WeakMap<Terms, Map<string, CardInfo>>();

function cardsById(terms: Terms): Map<string, CardInfo> {
  let cards = cardsByTerms.get(terms);
  if (!cards) {
    const list = rulesetOf({ terms }).cards(setupOf(terms, terms.seats));
    cardsByTerms.set(terms, (cards = new Map(list.map((card) => [card.id, card]))));
  }
  return cards;
}

export function cardsOf(terms: Terms): CardInfo[] {
  return [...cardsById(terms).values()];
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
    card: (id) => cardsById(state.terms).get(id)?.name ?? id,
  };
}
