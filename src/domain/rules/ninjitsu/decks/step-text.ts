import { say, type Text } from '../../../messages/message.js';
import { ALL, type Step } from './compile.js';
import type { Whose } from './schema.js';

/** What one of the step's cards is called. */
export function nounOf({ cards }: Step): 'secret' | 'treasure' | 'permanent' | 'card' {
  return cards === 'secret' || cards === 'treasure' || cards === 'permanent' ? cards : 'card';
}

function cardsOf(step: Step): Text {
  const { count, atMost } = step;
  const noun = step.guest && step.cards === 'collection' ? 'faceUp' : nounOf(step);
  const cards = count === ALL ? say('step.allCards', { noun }) : say(`step.cards.${noun}`, { count });
  return atMost === null ? cards : say('step.atMost', { cards, points: atMost });
}

const ownerOf = (who: Whose): Text => say('step.owner', { who });

function placeOf({ cards, of }: Step): Text {
  if (cards === 'discards') return say('step.discards');
  return say('step.place', {
    own: of === 'you',
    owner: ownerOf(of),
    zone: cards === 'hand' ? 'hand' : 'collection',
  });
}

/** Who picks, unless it is you and you are also the one who acts. */
function pickerOf(step: Step, actor: Whose): string {
  if (step.count === ALL) return 'unsaid';
  const by = step.by === 'owner' && (step.of === 'you' || step.of === 'victim') ? step.of : step.by;
  if (step.cards === 'hand' && by !== 'owner' && by !== 'chance' && by !== step.of) {
    const seesOwn = step.of === 'anyone' || step.of === 'everyone' || (by === 'victim' && step.of !== 'you');
    if (!seesOwn) return 'chance';
    return by === 'you' ? 'chanceButYou' : 'chanceButVictim';
  }
  return by === 'you' && actor === 'you' ? 'unsaid' : by;
}

function picking(step: Step, actor: Whose): { cards: Text; place: Text; picked: Text } {
  return {
    cards: cardsOf(step),
    place: placeOf(step),
    picked: say('step.picked', { by: pickerOf(step, actor) }),
  };
}

/** For the verbs that another seat can carry out. */
function acting({ may }: Step, who: Whose): { mood: string; seat: Text } {
  if (who === 'you') return { mood: may ? 'may' : 'must', seat: '' };
  return may
    ? { mood: 'mayMake', seat: say('step.made', { who }) }
    : { mood: 'does', seat: say('step.subject', { who }) };
}

/** One sentence, addressed to whoever carries the step out. */
export function stepText(step: Step): Text {
  const { may, of, to } = step;
  switch (step.verb) {
    case 'draw':
      return say('step.draw', { ...acting(step, of), cards: cardsOf(step) });
    case 'skip':
      return say('step.skip', acting(step, of));
    case 'steal':
      return say('step.steal', { ...acting(step, to), ...picking(step, to) });
    case 'take':
      return say('step.take', { ...acting(step, to), ...picking(step, to) });
    case 'play':
      return say('step.play', { may, cards: cardsOf(step) });
    case 'move':
      return say('step.move', { may, ...picking(step, 'you'), toYou: to === 'you', receiver: ownerOf(to) });
    case 'swap':
      return say('step.swap', { may, cards: cardsOf(step), owner: ownerOf(of) });
    case 'discard':
      return say('step.discard', { may, ...picking(step, 'you') });
    case 'reveal':
      return say('step.reveal', { may, ...picking(step, 'you') });
    case 'hide':
      return say('step.hide', { may, ...picking(step, 'you') });
    case 'peek':
      return say('step.peek', { may, owner: ownerOf(of), zone: step.cards === 'hand' ? 'hand' : 'secrets' });
  }
}
