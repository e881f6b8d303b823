import { api, at, unwrap } from '../api/client.js';
import type { Schemas } from '../api/types.js';
import { type Fetched, ONCE, useFetched } from '../api/use-fetched.js';
import { t } from '../platform/words.js';
import { runJob } from '../worker/rules-worker.js';
import { kept } from './kept.js';

export type Report = Schemas['AuditReport'];

export function fetchRecord(id: string): Promise<Blob> {
  return unwrap(api.GET('/v1/games/{id}/record', { ...at(id), parseAs: 'blob' }));
}

export function audit(file: Blob): Promise<Report> {
  return runJob('verify', { file, kept: kept.get() });
}

async function auditGame(id: string): Promise<Report> {
  const report = await audit(await fetchRecord(id));
  // A sound record of some other game would pass every check, with none of the kept ones made.
  if (report.gameId !== id.toLowerCase()) throw new Error(t('web.fairness.otherGame', { id: report.gameId }));
  return report;
}

export function useAudit(id: string): Fetched<Report> {
  return useFetched(['audit', id], () => auditGame(id), ONCE);
}
