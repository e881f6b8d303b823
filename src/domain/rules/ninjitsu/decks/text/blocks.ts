import { joined, say, type Text } from '../../../../messages/message.js';
import { MAX_ROUNDS } from '../../limits.js';
import { isBlock, listFrom, NO_STEP, type Step } from '../compile-steps.js';
import { clausesOf, conditioned, eachOf } from './counts.js';
import { ongoingText } from './ongoing.js';
import { branchText } from './steps.js';

// The words of the steps that hold other steps, or effects.

/** Brackets show how far a list reaches, unless it is one plain step. */
function groupText(steps: readonly Step[], start: number): Text {
  const [text, [first, second]] = [branchText(steps, start), listFrom(steps, start)];
  const isPlain =
    first && !second && !isBlock(first.verb) && first.verb !== 'have' && first.condition === null;
  return isPlain ? text : say('block.group', { text });
}

const subjectOf = ({ of }: Step): Text =>
  of === 'you' ? say('block.you') : say('step.subject', { who: of });

function repeatText({ count, may, per, said: { until } }: Step, text: Text): Text {
  const rounds = say('block.repeat', { isEndless: count === MAX_ROUNDS, count, may, text });
  const stop = until === undefined ? [] : [say('block.until', { clauses: clausesOf(until) })];
  return joined('text.sentences', [per !== null && count === 1 && !may ? text : rounds, ...stop]);
}

export function blockText(step: Step, steps: readonly Step[]): Text {
  const [first = '', ...others] = step.branches.flatMap((start) =>
    start === NO_STEP ? [] : [groupText(steps, start)],
  );
  let text: Text = first;
  if (step.verb === 'repeat') return repeatText(step, first);
  if (step.verb === 'if') {
    const then = conditioned(first, step.condition);
    text = others[0] === undefined ? then : say('block.otherwise', { then, text: others[0] });
  } else if (step.verb === 'either') {
    const options = [first, ...others].map((option, index) =>
      say('block.option', { number: index + 1, text: option }),
    );
    text = say('block.either', { by: step.by, options: joined('text.sentences', options) });
  }
  return step.namesThem ? say('block.for', { seat: subjectOf(step), text }) : text;
}

export function haveText(step: Step): Text {
  if (step.of === 'you') return branchText(step.handed, 0);
  return say('block.have', { seat: subjectOf(step), text: branchText(step.handed, 0) });
}

export function applyText(step: Step): Text {
  const { effects = [], lasts = 'this-turn', per } = step.said;
  const rules = joined(
    'text.sentences',
    effects.map((effect) => ongoingText(effect, step.guest)),
  );
  return say('block.apply', {
    lasts: lasts.replaceAll('-', ''),
    isYou: step.of === 'you',
    seat: subjectOf(step),
    rules: per === undefined ? rules : say('step.per', { each: eachOf(step.said), text: rules }),
  });
}
