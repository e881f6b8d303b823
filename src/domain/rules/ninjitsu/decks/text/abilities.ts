import { joined, say, type Text } from '../../../../messages/message.js';
import { compileSteps, conditionOf, filterOf, listFrom, type Step } from '../compile-steps.js';
import type { Card, OwnMoment } from '../compile.js';
import type { Attach, Key, Ongoing } from '../schema.js';
import { clausesOf, conditioned, eachOf, filtered } from './counts.js';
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

function keyText({ base, plus, per, perTag }: Key): Text {
  return say('ability.key', {
    base,
    less: plus < 0,
    change: Math.abs(plus),
    each: eachOf(per, perTag),
    itself: per === 'your-secrets',
  });
}

function protectionText(effect: Ongoing, kind: NonNullable<Ongoing['protects']>): Text {
  const { others = false } = effect;
  const filter = filterOf(effect);
  if (kind === 'this') return say('ongoing.protects', { cards: say('ongoing.thisCard') });
  if (!others && !filter) return say('ability.protects', { kind });
  return say('ongoing.protects', { cards: filtered(say('ongoing.yourCards', { others, kind }), filter) });
}

function setText(amounts: readonly number[], isTarget: boolean, tag: string | undefined): Text {
  const sizes = amounts.map((amount, index) => say('ongoing.setSize', { amount, size: index + 1 }));
  return say('ongoing.set', { isTarget, isTagged: tag !== undefined, tag: tag ?? '', sizes });
}

function effectText(effect: Ongoing): Text {
  const { extraDraw, lessDraw, extraPlay, handLimit, bonus, per, perTag, target, protects, forbids } = effect;
  const each = per ? eachOf(per, perTag) : '';
  if (extraDraw !== undefined) return say('ability.extraDraw', { count: extraDraw });
  if (bonus !== undefined) {
    return say('ability.bonus', {
      less: bonus < 0,
      points: Math.abs(bonus),
      counted: per !== undefined,
      each,
    });
  }
  if (target !== undefined) {
    const text = say('ability.target', { points: Math.abs(target), less: target < 0 });
    return per ? say('step.per', { each, text }) : text;
  }
  if (protects) return protectionText(effect, protects);
  if (lessDraw !== undefined) return say('ongoing.lessDraw', { count: lessDraw });
  if (extraPlay !== undefined) return say('ongoing.extraPlay', { count: extraPlay });
  if (handLimit !== undefined) return say('ongoing.handLimit', { count: handLimit });
  if (effect.shields) return say('ongoing.shields', { kind: effect.shields });
  if (forbids) return say('ongoing.forbids', { what: forbids });
  if (effect.bonusBySet) return setText(effect.bonusBySet, false, perTag);
  if (effect.targetBySet) return setText(effect.targetBySet, true, perTag);
  if (effect.openHand) return say('ongoing.openHand');
  if (effect.seesHands) return say('ongoing.seesHands');
  return effect.exactTarget ? say('ongoing.exactTarget') : say('ability.trapProof');
}

function ongoingText(effect: Ongoing, guest: boolean): Text {
  const { when, for: whom = 'you' } = effect;
  if (when) {
    const text = conditioned(sentences(stepsText(compileSteps(effect.steps, guest))), conditionOf(effect));
    return say('ongoing.when', { moment: say(`moment.${when}`, { whom }), text });
  }
  if (whom === 'you') return conditioned(effectText(effect), conditionOf(effect));
  // The rule is quoted to the seats that it affects, so that "you" in it is not the holder.
  const rule = effectText({ ...effect, per: undefined });
  const quoted = say('ongoing.for', { isEveryone: whom === 'everyone', rule });
  const counted = effect.per
    ? say('step.per', { each: eachOf(effect.per, effect.perTag), text: quoted })
    : quoted;
  return conditioned(counted, conditionOf(effect));
}

function attachText(attach: Attach): Text[] {
  const [picking] = compileSteps([{ do: 'attach', cards: attach.cards, of: attach.of, ...filterOf(attach) }]);
  const { steals, protects, points, times, follows, bound } = attach;
  return [
    picking && stepText(picking, []),
    steals && say('attach.steals'),
    protects && say('attach.protects'),
    times !== undefined && say('attach.times', { times }),
    bound && say('attach.bound'),
    follows && say('attach.follows'),
    points !== undefined && say('attach.points', { less: points < 0, points: Math.abs(points) }),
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
  const moments: readonly string[] = ['played', 'turned-up', 'discarded'] satisfies OwnMoment[];
  return triggers
    .filter(({ when, lies }) => lies === null && moments.includes(when))
    .map(({ when, steps }) =>
      say('trigger.own', { when: when.replace('-', ''), text: sentences(stepsText(steps)) }),
    );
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
    trigger: ownTriggersText(card),
  };
  return ABILITIES.filter((kind) => texts[kind].length > 0).map((kind) => ({
    kind,
    text: sentences(texts[kind]),
  }));
}
