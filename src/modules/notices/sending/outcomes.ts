import { type Message, say, sentences } from '../../../domain/messages/message.js';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../../domain/time.js';
import type { MailOutcome } from '../../../infra/mail/mailer.js';
import type { ChannelKind } from '../channel-rows.js';
import { POST_TIMEOUT_MS, type PostAnswer } from './post.js';
import { refusalIn } from './refusals.js';

/** They add up to about three days. */
const RETRY_DELAYS_MS = [
  5 * SECOND_MS,
  ...[1, 5, 30].map((minutes) => minutes * MINUTE_MS),
  ...[2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR_MS),
];

export interface Outcome {
  /** `failed` ends the delivery, `gone` disables the channel too, and `ended` deletes it. */
  readonly verdict: 'delivered' | 'retry' | 'failed' | 'gone' | 'ended';
  /** For the channel's owner. It never quotes the receiver, or a channel could be used to read pages. */
  readonly text: Message;
  /** How long the receiver asked to be left alone. */
  readonly pauseMs: number;
}

export const MAIL_OUTCOMES: Record<MailOutcome, Outcome> = {
  sent: { verdict: 'delivered', text: say('delivery.mailTaken'), pauseMs: 0 },
  rejected: { verdict: 'failed', text: say('delivery.mailRefused'), pauseMs: 0 },
  deferred: { verdict: 'retry', text: say('delivery.mailDeferred'), pauseMs: 0 },
};

/** The wait after a failed attempt, give or take a tenth; null after the last. `chance` is from 0 to 1. */
export function retryDelay(earlierAttempts: number, chance: number): number | null {
  const delayMs = RETRY_DELAYS_MS[earlierAttempts];
  return delayMs === undefined ? null : Math.round(delayMs * (0.9 + chance / 5));
}

/** `Retry-After` holds seconds or a date. Discord gives fractional seconds in the body as well. */
function pauseAskedFor({ retryAfter = '', body }: PostAnswer, now: number): number {
  const inHeader = /^[\d.]+$/.test(retryAfter)
    ? Number(retryAfter) * SECOND_MS
    : Date.parse(retryAfter) - now;
  const inBody = Number(/"retry_after"\s*:\s*([\d.]+)/.exec(body)?.[1]) * SECOND_MS;
  return Math.ceil(Math.min(DAY_MS, Math.max(0, inHeader || 0, inBody || 0)));
}

export function outcomeOfAnswer(kind: ChannelKind, answer: PostAnswer, now: number): Outcome {
  const { status } = answer;
  const text = say('delivery.answered', { status });
  if (status >= 200 && status < 300) return { verdict: 'delivered', text, pauseMs: 0 };
  const refusal = refusalIn(kind, answer);
  if (refusal) return { verdict: refusal.verdict, text: sentences(text, refusal.advice), pauseMs: 0 };
  const advice = status >= 300 && status < 400 ? say('delivery.redirect') : undefined;
  return { verdict: 'retry', text: sentences(text, advice), pauseMs: pauseAskedFor(answer, now) };
}

export function outcomeOfError(error: unknown): Outcome {
  const { code = say('delivery.noAnswer') } = error as NodeJS.ErrnoException;
  const text =
    code === 'ABORT_ERR'
      ? say('delivery.timedOut', { seconds: POST_TIMEOUT_MS / SECOND_MS })
      : say('delivery.failed', { code });
  return { verdict: 'retry', text, pauseMs: 0 };
}
