import type { FastifyReply } from 'fastify';
import { duration, say } from '../../domain/messages/message.js';
import { Problem } from '../../infra/http/problem.js';
import type { Tally } from './rate-counter.js';

function secondsLeft({ resetsAt }: Tally, now: number): number {
  return Math.max(0, Math.ceil((resetsAt - now) / 1000));
}

export function isOver({ used, policy }: Tally): boolean {
  return used > policy.quota;
}

/** The fields of draft-ietf-httpapi-ratelimit-headers, with an item for each policy that counted. */
export function showTallies(reply: FastifyReply, tallies: readonly Tally[], now: number): void {
  const policies = tallies.map(
    ({ policy }) => `"${policy.name}";q=${policy.quota};w=${policy.windowSeconds}`,
  );
  const states = tallies.map((tally) => {
    const { name, quota } = tally.policy;
    return `"${name}";r=${Math.max(0, quota - tally.used)};t=${secondsLeft(tally, now)}`;
  });
  reply.header('ratelimit-policy', policies.join(', ')).header('ratelimit', states.join(', '));
}

export function rateLimited(tally: Tally, now: number): Problem {
  const { quota, of, windowSeconds } = tally.policy;
  const retryAfterSeconds = secondsLeft(tally, now);
  const [window, wait] = [duration(windowSeconds * 1000), duration(retryAfterSeconds * 1000)];
  return new Problem('rate-limited', say('limit.rate', { limit: quota, of, window, wait }), {
    retryAfterSeconds,
  });
}
