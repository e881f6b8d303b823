import type { Tables } from '../../../infra/database/database.js';
import type { Grant, Prisma } from '../../../infra/database/generated/client.js';
import { newId } from '../../../infra/platform/secrets.js';
import type { ConsentRow } from '../consent-rows.js';
import { CODE_MS } from '../lifetimes.js';

const MAX_GRANTS_OF_CONSENT = 10;

/** One sign-in to an app: its code, and the family of tokens that comes of it. */
export type GrantRow = Grant & { readonly consent: ConsentRow };

/** Those that have gone unused for longest make room. The player must be locked. */
export async function insertGrant(
  tables: Tables,
  draft: Omit<Prisma.GrantCreateManyInput, 'id' | 'expiresAt'>,
  now: number,
): Promise<void> {
  const old = await tables.grant.findMany({
    where: { consentId: draft.consentId },
    orderBy: { expiresAt: 'desc' },
    skip: MAX_GRANTS_OF_CONSENT - 1,
  });
  if (old.length > 0) await tables.grant.deleteMany({ where: { id: { in: old.map(({ id }) => id) } } });
  await tables.grant.createMany({ data: { ...draft, id: newId(now), expiresAt: new Date(now + CODE_MS) } });
}

export function findGrant(
  tables: Tables,
  where: Prisma.GrantWhereInput,
  now: Date,
): Promise<GrantRow | null> {
  return tables.grant.findFirst({ where: { ...where, expiresAt: { gt: now } }, include: { consent: true } });
}
