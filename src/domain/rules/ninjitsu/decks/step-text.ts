import { capitalised, counted, some } from '../words.js';
import { ALL, type Step } from './compile.js';
import type { Picker, Whose } from './schema.js';

/** Who does what. The verb is in its plain form. */
type Clause = [subject: Whose, verb: string, rest: string];

const WHO: Record<Whose, string> = {
  you: 'you',
  victim: 'the victim',
  opponent: 'an opponent',
  anyone: 'any player',
  opponents: 'each opponent',
  everyone: 'each player',
};

const SUBJECT: Record<Whose, string> = {
  ...WHO,
  opponent: 'an opponent of your choice',
  anyone: 'a player of your choice',
};

const PICKED: Record<Picker, string> = {
  you: 'picked by you',
  owner: 'picked by the owner',
  victim: 'picked by the victim',
  chance: 'picked at random',
};

const whose = (seat: Whose): string => (seat === 'you' ? 'your' : `${WHO[seat]}'s`);

/** What one of the step's cards is called. */
export function nounOf({ cards }: Step): string {
  return cards === 'secret' || cards === 'treasure' || cards === 'permanent' ? cards : 'card';
}

function cardsOf(step: Step): string {
  const noun = step.guest && step.cards === 'collection' ? 'face-up card' : nounOf(step);
  const limit = step.atMost === null ? '' : ` of at most ${counted(step.atMost, 'point')}`;
  return (step.count === ALL ? `all ${noun}s` : some(step.count, noun)) + limit;
}

function placeOf(step: Step): string {
  if (step.cards === 'discards') return 'the discards';
  return `${whose(step.of)} ${step.cards === 'hand' ? 'hand' : 'collection'}`;
}

/** Says who picks, unless it is you and you are also the one who acts. */
function pickerOf(step: Step, subject: Whose): string {
  if (step.count === ALL) return '';
  const by = step.by === 'owner' && (step.of === 'you' || step.of === 'victim') ? step.of : step.by;
  if (step.cards === 'hand' && by !== 'owner' && by !== 'chance' && by !== step.of) {
    const seesOwn = step.of === 'anyone' || step.of === 'everyone' || (by === 'victim' && step.of !== 'you');
    return `, ${PICKED.chance}${seesOwn ? ` (${by === 'you' ? 'you pick your' : 'the victim picks their'} own)` : ''}`;
  }
  return by === 'you' && subject === 'you' ? '' : `, ${PICKED[by]}`;
}

function clauseOf(step: Step): Clause {
  const cards = cardsOf(step);
  const place = placeOf(step);
  const picked = pickerOf(step, 'you');
  switch (step.verb) {
    case 'draw':
      return [step.of, 'draw', cards];
    case 'play':
      return ['you', 'play', `${cards} from your hand`];
    case 'skip':
      return [step.of, 'lose', `${step.of === 'you' ? 'your' : 'their'} next turn`];
    case 'steal':
    case 'take':
      return [step.to, step.verb, `${cards} from ${place}${pickerOf(step, step.to)}`];
    case 'move':
      return [
        'you',
        'move',
        `${cards} from ${place} to ${step.to === 'you' ? 'yours' : whose(step.to)}${picked}`,
      ];
    case 'swap':
      return ['you', 'swap', `${cards} in your collection for ${cards} in ${whose(step.of)}`];
    case 'discard':
      return ['you', 'discard', `${cards} from ${place}${picked}`];
    case 'reveal':
      return ['you', 'turn', `${cards} in ${place} face up${picked}`];
    case 'hide':
      return ['you', 'turn', `${cards} in ${place} face down${picked}`];
    case 'peek':
      return ['you', 'look', `at ${whose(step.of)} ${step.cards === 'hand' ? 'hand' : 'secrets'}`];
  }
}

/** One sentence, addressed to whoever carries the step out. */
export function stepText(step: Step): string {
  const [subject, verb, rest] = clauseOf(step);
  if (step.may) return `You may ${subject === 'you' ? '' : `make ${SUBJECT[subject]} `}${verb} ${rest}.`;
  return capitalised(subject === 'you' ? `${verb} ${rest}.` : `${SUBJECT[subject]} ${verb}s ${rest}.`);
}
