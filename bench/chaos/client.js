import { Agent, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

export const PATIENCE_MS = 5000;
const MAX_PAUSE_MS = 400;
/** Mostly a client stays with one instance. Now and then it strays, and meets a stale cache. */
const STRAY_RATE = 0.1;

const agent = new Agent({ keepAlive: true });

/** Resolves with status 0 if no whole answer came. */
function exchange(url, method, headers, body) {
  return new Promise((resolve) => {
    const lost = () => resolve({ status: 0, body: { code: 'no answer' } });
    const outgoing = request(url, { method, headers, agent, timeout: PATIENCE_MS }, (incoming) => {
      let text = '';
      incoming.setEncoding('utf8').on('data', (chunk) => (text += chunk));
      incoming
        .on('error', lost)
        .on('end', () => resolve({ status: incoming.statusCode, body: JSON.parse(text) }));
    });
    outgoing.on('timeout', () => outgoing.destroy()).on('error', lost);
    outgoing.end(body);
  });
}

export const pauseAfter = (attempt) => Math.min(MAX_PAUSE_MS, 10 * 2 ** attempt);

export class Surprise extends Error {}

/** Sends a request again, to any instance, until it gets an answer that is final. */
export class RetryingClient {
  constructor(instances, ledger, rng) {
    Object.assign(this, { instances, ledger, rng, instance: rng.pick(instances) });
  }

  async send(method, path, { token, body, key } = {}) {
    const headers = {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { 'content-type': 'application/json' }),
      ...(key && { 'idempotency-key': key }),
    };
    for (let attempt = 0; ; attempt++) {
      if (attempt > 0 || this.rng.fraction() < STRAY_RATE) this.stray();
      const answer = await exchange(this.instance.url + path, method, headers, JSON.stringify(body));
      const {
        status,
        body: { code },
      } = answer;
      if (status >= 200 && status < 300) return answer.body;
      if (status !== 0 && status !== 503 && code !== 'idempotency-key-in-use') {
        throw new Surprise(`${method} ${path} answered ${status} ${code}: ${answer.body.detail}`);
      }
      this.ledger.count('retries', code);
      await sleep(pauseAfter(attempt));
    }
  }

  stray() {
    this.instance = this.rng.pick(this.instances);
  }
}
