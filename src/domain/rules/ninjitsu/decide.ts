import { at } from '../lists.js';
import { drawSizeOf, scoreOf, targetOf } from './collection.js';
import { drawCards } from './effects/draw.js';
import { playCard } from './effects/play.js';
import { stealCard } from './effects/steal.js';
import { revealSecret } from './effects/turn-over.js';
import type { ChooseMove, NinjitsuMove } from './moves.js';
import { holderOf, innermost } from './state.js';
import type { NinjitsuPlay } from './types.js';

function claim(play: NinjitsuPlay, seat: number): void {
  const { state } = play;
  // The score at the start of the turn counts, and since then only an opponent's leaving can have changed it.
  const upheld = scoreOf(state, seat, state.secretsWithdrawn) >= targetOf(state, seat);
  play.emit({ type: 'VictoryClaimed', data: { seat, upheld } });
  if (upheld) return;
  const secrets = at(state.seats, seat).collection.filter(({ as }) => as === 'secret');
  for (const { slot } of secrets) revealSecret(play, seat, slot);
}

function choose(play: NinjitsuPlay, seat: number, { seat: chosen, slot, card }: ChooseMove): void {
  const { state } = play;
  if (chosen !== undefined) {
    play.emit({
      type: state.question?.kind === 'seat' ? 'SeatChosen' : 'ReceiverChosen',
      data: { seat, chosen },
    });
  } else if (slot !== undefined) {
    play.emit({ type: 'SlotPicked', data: { seat, of: holderOf(state, slot), slot } });
  } else if (card !== undefined) {
    play.emit({ type: 'CardPicked', data: { seat, of: state.question?.of ?? null, card } });
  }
}

export function decide(play: NinjitsuPlay, seat: number, move: NinjitsuMove): void {
  const { state } = play;
  switch (move.type) {
    case 'draw': {
      drawCards(play, seat, drawSizeOf(state, seat));
      return;
    }
    case 'play': {
      playCard(play, seat, move.card, move.as);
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
    case 'decline': {
      play.emit({ type: 'StepDeclined', data: { seat, card: innermost(state).card } });
      return;
    }
  }
}
