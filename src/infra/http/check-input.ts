import { type Message, say } from '../../domain/messages/message.js';
import { pointerTo } from '../../domain/rules/faults.js';
import { invalidRequest } from './problem.js';

const MAX_DEPTH = 16;

/** Postgres stores neither NUL nor a lone surrogate. */
function isStorable(text: string): boolean {
  return !/[\0\p{Surrogate}]/u.test(text);
}

function refuse(path: readonly string[], detail: Message): never {
  throw invalidRequest([{ pointer: pointerTo(path), detail }]);
}

/** Refuses what no route takes, before any validator has to walk it. */
export function checkInput(value: unknown, path: string[] = []): void {
  if (typeof value === 'string' && !isStorable(value)) refuse(path, say('input.unstorable'));
  if (typeof value === 'number' && !Number.isFinite(value)) refuse(path, say('input.hugeNumber'));
  if (typeof value !== 'object' || value === null) return;
  if (path.length >= MAX_DEPTH) refuse(path, say('input.tooDeep', { max: MAX_DEPTH }));
  for (const [key, item] of Object.entries(value)) {
    path.push(key);
    // class-transformer would drop such a key in silence, or trip over it.
    if (key in Object.prototype || !isStorable(key)) refuse(path, say('schema.unknownField'));
    checkInput(item, path);
    path.pop();
  }
}
