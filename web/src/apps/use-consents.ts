import { api, unwrap } from '../api/client.js';
import type { Schemas } from '../api/types.js';
import { type Fetched, useFetched } from '../api/use-fetched.js';

export function useConsents(): Fetched<Schemas['ConsentPage']> {
  return useFetched(['consents'], () => unwrap(api.GET('/v1/me/consents')));
}
