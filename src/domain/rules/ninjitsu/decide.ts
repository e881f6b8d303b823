import { at } from '../lists.js';
import { announce, withoutCard } from './announcements.js';
import { drawSizeOf, isWinning, scoreOf } from './collection.js';
import { takeBranch } from './effects/branch.js';
import { zoneOf } from './effects/candidates.js';
import { nameable, nameCard } from './effects/choosing.js';
import { drawCards } from './effects/draw.js';
import { playCard } from './effects/play.js';
import { stealCard } from './effects/steal.js';
import { revealSecret } from './effects/turn-over.js';
import { CARDS_PER_DRAW } from './limits.js';
import type { ChooseMove, NinjitsuMove } from './moves.js';
import { holderOf, innermost, isPicking, placedAt, stepOf } from './state.js';
import type { NinjitsuPlay } from './types.js';

function claim(play: NinjitsuPlay, seat: number): void {
  const { state } = play;
  // The score at the start of the turn counts, and since then only an opponent's leaving can have changed it.
  const upheld = isWinning(state, seat, scoreOf(state, seat, state.secretsWithdrawn));
  if (upheld && announce(play, withoutCard(seat, 'win'))) return;
  play.emit({ type: 'VictoryClaimed', data: { seat, upheld } });
  if (upheld) return;
  const secrets = at(state.seats, seat).collection.filter(({ as }) => as === 'secret');
  for (const { slot } of secrets) revealSecret(play, seat, slot);
}

function choose(play: NinjitsuPlay, seat: number, { seat: chosen, slot, card, option }: ChooseMove): void {
  const { state } = play;
  const effect = innermost(state);
  const step = stepOf(state, effect);
  if (option !== undefined && step.verb === 'name') {
    nameCard({ play, effect, step }, at(nameable(state, step), option));
  } else if (option !== undefined) {
    takeBranch({ play, effect, step }, state.question?.of ?? seat, option, seat);
  } else if (chosen !== undefined) {
    play.emit({
      type: state.question?.kind === 'seat' ? 'SeatChosen' : 'ReceiverChosen',
      data: { seat, chosen },
    });
  } else if (slot !== undefined) {
    play.emit({ type: 'SlotPicked', data: { seat, of: holderOf(state, slot), slot } });
  } else if (card !== undefined && step.verb === 'name') {
    nameCard({ play, effect, step }, card);
  } else if (card !== undefined) {
    const data = { seat, of: state.question?.of ?? null, card };
    play.emit({
      type: 'CardPicked',
      data: zoneOf(step, effect) === 'deck' ? { ...data, onDeck: true } : data,
    });
  }
}

export function decide(play: NinjitsuPlay, seat: number, move: NinjitsuMove): void {
  const { state } = play;
  switch (move.type) {
    case 'draw': {
      const count = drawSizeOf(state, seat);
      if (count === 0) play.emit({ type: 'DrawFellShort', data: { seat, missing: CARDS_PER_DRAW } });
      else if (!announce(play, withoutCard(seat, 'draw'))) drawCards(play, seat, count);
      return;
    }
    case 'play': {
      playCard(play, seat, move.card, move.as, move.seat ?? null);
      return;
    }
    case 'steal':
      stealCard(play, seat, holderOf(state, move.slot), move.slot, []);
      return;
    case 'claim': {
      claim(play, seat);
      return;
    }
    case 'choose': {
      choose(play, seat, move);
      return;
    }
    case 'accept': {
      play.emit({ type: 'StepAccepted', data: { seat, card: innermost(state).card } });
      return;
    }
    case 'decline':
      if (state.question?.kind === 'extra-play') play.emit({ type: 'ExtraPlayDeclined', data: { seat } });
      else if (isPicking(state)) play.emit({ type: 'PickingStopped', data: { seat } });
      else play.emit({ type: 'StepDeclined', data: { seat, card: innermost(state).card } });
      return;
    case 'cure':
      play.emit({
        type: 'CurseCured',
        data: { seat, slot: move.slot, card: placedAt(state, seat, move.slot).card },
      });
      return;
    case 'pass':
    case 'react':
      play.emit({ type: 'ReactionGiven', data: { seat, answer: move.type === 'react' ? move.card : null } });
      return;
  }
}
