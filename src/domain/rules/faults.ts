import type { z } from 'zod';
import { say } from '../messages/message.js';
import { issueText } from './issue-text.js';
import type { Fault } from './ruleset.js';

/** The JSON Pointer (RFC 6901) of a path. */
export function pointerTo(path: readonly PropertyKey[]): string {
  return path.map((key) => `/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}

/** One fault for each thing that a schema found wrong, under the pointer `base`. */
export function faultsOf(error: z.ZodError, base = ''): Fault[] {
  return error.issues.flatMap((issue) => {
    const pointer = base + pointerTo(issue.path);
    if (issue.code !== 'unrecognized_keys') return [{ pointer, detail: issueText(issue) }];
    return issue.keys.map((key) => ({
      pointer: pointer + pointerTo([key]),
      detail: say('schema.unknownField'),
    }));
  });
}
