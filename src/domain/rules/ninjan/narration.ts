import { constant, joined, say, type Text } from '../../messages/message.js';
import { at, range } from '../lists.js';
import type { Names, Prompt } from '../ruleset.js';
import { forEachCard, nameOf, suitName } from './card-words.js';
import { PILES, sumOf } from './cards.js';
import { nextCard } from './moves.js';
import type { Bout, NinjanEvent, NinjanMove } from './schemas.js';
import type { NinjanState } from './state.js';
import { placementOf } from './view.js';

const PILE_NAMES = range(PILES).map((pile) => constant(say('ninjan.pile', { pile })));
const pickLabel = forEachCard((card) => say('ninjan.move.pick', { card: nameOf(card) }));
const capturePrompt = forEachCard((card) => say('ninjan.prompt.capture', { card: nameOf(card) }));
const stackPrompt = forEachCard((card) => say('ninjan.prompt.stack', { card: nameOf(card) }));

/** The deck bounds a pile's points, so there are few of these, and each is rendered only once. */
const placeLabels = new Map<number, Text>();

function placeLabel(captures: boolean, pile: number, points: number): Text {
  const key = (points * PILES + pile) * 2 + Number(captures);
  let label = placeLabels.get(key);
  if (!label) {
    const target = { pile: at(PILE_NAMES, pile), points };
    placeLabels.set(
      key,
      (label = constant(say(captures ? 'ninjan.move.capture' : 'ninjan.move.stack', target))),
    );
  }
  return label;
}

export function prompt(state: NinjanState): Prompt {
  if (state.phase === 'tiebreak') return { text: say('ninjan.prompt.throw'), card: null };
  const card = nextCard(state);
  if (card === null) return { text: say('ninjan.prompt.pick'), card: null };
  return { text: placementOf(state) === 'capture' ? capturePrompt(card) : stackPrompt(card), card };
}

export function label(state: NinjanState, _seat: number, move: NinjanMove): Text {
  switch (move.type) {
    case 'pick':
      return pickLabel(move.card);
    case 'place':
      return placeLabel(placementOf(state) === 'capture', move.pile, sumOf(at(state.piles, move.pile)));
    case 'throw':
      return say('ninjan.move.throw', { suit: suitName(move.suit) });
  }
}

export function narrate({ type, data }: NinjanEvent, names: Names): Text {
  switch (type) {
    case 'CardsDealt': {
      const piles = data.piles.map(nameOf);
      const hands = data.hands.flatMap(({ seat, cards }) =>
        cards ? [say('ninjan.holds', { player: names.seat(seat), cards: cards.map(nameOf) })] : [],
      );
      if (hands.length === 0) return say('ninjan.dealt', { piles });
      return say('ninjan.dealtShown', { piles, hands: joined('text.clauses', hands) });
    }
    case 'CardPicked': {
      const player = names.seat(data.seat);
      if (data.card === undefined) return say('ninjan.pickedUnseen', { player, forced: data.forced });
      return say('ninjan.picked', { player, card: nameOf(data.card) });
    }
    case 'PicksRevealed': {
      const picks = data.picks.map(({ seat, card }) =>
        say('ninjan.shows', { player: names.seat(seat), shown: nameOf(card) }),
      );
      return say('ninjan.revealed', { round: data.round, picks });
    }
    case 'PileCaptured': {
      const { seat, pile, card, points } = data;
      return say('ninjan.captured', {
        player: names.seat(seat),
        pile: at(PILE_NAMES, pile),
        card: nameOf(card),
        points,
      });
    }
    case 'CardStacked':
      return say('ninjan.stacked', {
        player: names.seat(data.seat),
        card: nameOf(data.card),
        pile: at(PILE_NAMES, data.pile),
      });
    case 'TiebreakStarted':
      return say('ninjan.tied', { players: data.seats.map((seat) => names.seat(seat)), score: data.score });
    case 'SuitThrown': {
      const player = names.seat(data.seat);
      return data.suit
        ? say('ninjan.thrown', { player, suit: suitName(data.suit) })
        : say('ninjan.thrownUnseen', { player });
    }
    case 'ThrowsRevealed':
      return narrateBout(data, names);
    case 'HandWithdrawn':
      return say('ninjan.withdrawn', { player: names.seat(data.seat) });
  }
}

function narrateBout({ number: bout, throws: thrown, eliminated }: Bout, names: Names): Text {
  const throws = thrown.map(({ seat, suit }) =>
    say('ninjan.shows', { player: names.seat(seat), shown: suitName(suit) }),
  );
  if (eliminated.length === 0) return say('ninjan.boutDrawn', { bout, throws });
  const losers = eliminated.map((seat) => names.seat(seat));
  return say('ninjan.bout', { bout, throws, losers, several: losers.length > 1 });
}
