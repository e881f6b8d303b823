import { joined, say, type Text } from '../../../../messages/message.js';
import { compileSteps, conditionOf, filterOf, listFrom, type Step } from '../compile-steps.js';
import type { Card, OwnMoment } from '../compile.js';
import type { Attach, Key, Ongoing } from '../schema.js';
import { clausesOf, conditioned, eachOf, filtered } from './counts.js';
import { ongoingText } from './ongoing.js';
import { stepText } from './steps.js';

export const ABILITIES = [
  'action',
  'trap',
  'key',
  'chest',
  'permanent',
  'reaction',
  'curse',
  'trigger',
] as const;

const sentences = (texts: readonly Text[]): Text => joined('text.sentences', texts);
const stepsText = (steps: readonly Step[]): Text[] => listFrom(steps).map((step) => stepText(step, steps));

function keyText(key: Key): Text {
  const { base, plus, per } = key;
  const [condition, change] = [conditionOf(key), { less: plus < 0, change: Math.abs(plus) }];
  if (!condition && per !== 'once')
    return say('ability.key', { base, ...change, each: eachOf(key), itself: per === 'your-secrets' });
  const more = say('key.change', { ...change, isCounted: per !== 'once', each: eachOf(key) });
  return say('key.conditional', { base, more: conditioned(more, condition) });
}

function attachText(attach: Attach): Text[] {
  const [picking] = compileSteps([{ do: 'attach', cards: attach.cards, of: attach.of, ...filterOf(attach) }]);
  const { steals, protects, points, times, follows, bound, mutes } = attach;
  const change = points !== undefined && say('attach.points', { less: points < 0, points: Math.abs(points) });
  return [
    picking && stepText(picking, []),
    steals && say('attach.steals'),
    protects && say('attach.protects'),
    mutes && say('attach.mutes'),
    times !== undefined && say('attach.times', { times }),
    bound && say('attach.bound'),
    follows && say('attach.follows'),
    change && (attach.per ? say('step.per', { each: eachOf(attach), text: change }) : change),
  ].flatMap((text) => (text ? [text] : []));
}

function reactionText({ answers, reaction }: Card): Text[] {
  if (!answers) return [];
  const moves = answers.to.map((move) =>
    filtered(say('reaction.move', { move: move.replace('-', '') }), answers.filter),
  );
  return [
    conditioned(say('reaction.answers', { moves }), answers.condition),
    ...(answers.onYou ? [say('reaction.onYou')] : []),
    ...stepsText(reaction),
  ];
}

function ownTriggersText({ triggers }: Card): Text[] {
  const moments: readonly string[] = [
    'played',
    'drawn',
    'revealed',
    'cured',
    'discarded',
  ] satisfies OwnMoment[];
  return triggers
    .filter(({ when, lies }) => lies === null && moments.includes(when))
    .map(({ when, steps }) => say('trigger.own', { when, text: sentences(stepsText(steps)) }));
}

export function abilitiesOf(card: Card, guest: boolean): { kind: (typeof ABILITIES)[number]; text: Text }[] {
  const ongoing = (effects: readonly Ongoing[]): Text[] =>
    effects.map((effect) => ongoingText(effect, guest));
  const limited = (texts: Text[]): Text[] =>
    card.playIf?.if && texts.length > 0
      ? [say('condition.play', { clauses: clausesOf(card.playIf.if) }), ...texts]
      : texts;
  const texts = {
    action: limited(stepsText(card.action)),
    trap: stepsText(card.trap),
    key: card.key === null ? [] : [keyText(card.key)],
    chest: ongoing(card.chest),
    permanent: limited([...(card.attach ? attachText(card.attach) : []), ...ongoing(card.permanent)]),
    reaction: reactionText(card),
    curse: card.curse.length > 0 ? limited([say('ongoing.cure'), ...ongoing(card.curse)]) : [],
    trigger: [
      ...(card.treasureIf?.if ? [say('condition.treasure', { clauses: clausesOf(card.treasureIf.if) })] : []),
      ...ownTriggersText(card),
    ],
  };
  return ABILITIES.filter((kind) => texts[kind].length > 0).map((kind) => ({
    kind,
    text: sentences(texts[kind]),
  }));
}
