import { say, type Text } from '../../../../messages/message.js';
import { compileSteps, conditionOf, filterOf } from '../compile-steps.js';
import type { Ongoing } from '../schema.js';
import { conditioned, eachOf, filtered } from './counts.js';
import { branchText } from './steps.js';

function protectionText(effect: Ongoing, kind: NonNullable<Ongoing['protects']>): Text {
  const { others = false, against } = effect;
  const filter = filterOf(effect);
  const isSeat = kind === 'you' || kind === 'hand';
  const cards =
    kind === 'this' ? say('ongoing.thisCard') : filtered(say('ongoing.yourCards', { others, kind }), filter);
  const what = isSeat ? say('ongoing.you', { isHand: kind === 'hand' }) : cards;
  if (against)
    return say('ongoing.against', {
      what,
      evenYou: effect.evenYou ?? false,
      threats: against.map((threat) => say('ongoing.threat', { threat })),
    });
  if (isSeat) return say('ongoing.spared', { isHand: kind === 'hand' });
  const isPlain = !others && !filter && (kind === 'treasure' || kind === 'permanent');
  return isPlain ? say('ability.protects', { kind }) : say('ongoing.protects', { cards });
}

function forbiddenText(effect: Ongoing, what: NonNullable<Ongoing['forbids']>): Text {
  const [text, filter] = [say('ongoing.forbids', { what }), filterOf(effect)];
  return filter ? say('ongoing.forbidsSome', { text, cards: filtered(say('count.cards'), filter) }) : text;
}

function setText(amounts: readonly number[], isTarget: boolean, tag: string | undefined): Text {
  const sizes = amounts.map((amount, index) => say('ongoing.setSize', { amount, size: index + 1 }));
  return say('ongoing.set', { isTarget, isTagged: tag !== undefined, tag: tag ?? '', sizes });
}

function effectText(effect: Ongoing): Text {
  const { extraDraw, lessDraw, extraPlay, handLimit, bonus, per, perTag, target, protects, forbids } = effect;
  const each = per ? eachOf(effect) : '';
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
  if (forbids) return forbiddenText(effect, forbids);
  if (effect.mutes) return say('ongoing.mutes', { what: effect.mutes });
  if (effect.bonusBySet) return setText(effect.bonusBySet, false, perTag);
  if (effect.targetBySet) return setText(effect.targetBySet, true, perTag);
  if (effect.openHand) return say('ongoing.openHand');
  if (effect.seesHands) return say('ongoing.seesHands');
  return effect.exactTarget ? say('ongoing.exactTarget') : say('ability.trapProof');
}

export function ongoingText(effect: Ongoing, guest: boolean): Text {
  const { when, for: whom = 'you' } = effect;
  if (when) {
    const text = conditioned(branchText(compileSteps(effect.steps, guest), 0), conditionOf(effect));
    return say('ongoing.when', { moment: say(`moment.${when}`, { whom }), once: effect.once ?? false, text });
  }
  if (whom === 'you') return conditioned(effectText(effect), conditionOf(effect));
  // The rule is quoted to the seats that it affects, so that "you" in it is not the holder.
  const rule = effectText({ ...effect, per: undefined });
  const quoted = say('ongoing.for', { isEveryone: whom === 'everyone', rule });
  const counted = effect.per ? say('step.per', { each: eachOf(effect), text: quoted }) : quoted;
  return conditioned(counted, conditionOf(effect));
}
