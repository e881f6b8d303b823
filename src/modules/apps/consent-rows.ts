import { say } from '../../domain/messages/message.js';
import type { Tables } from '../../infra/database/database.js';
import type { Consent as ConsentRow, Prisma } from '../../infra/database/generated/client.js';
import { APP_SCOPES, type AppScope } from '../../infra/http/access.js';
import { Problem } from '../../infra/http/problem.js';
import { newId } from '../../infra/platform/secrets.js';
import type { AppRow } from './app-rows.js';

export type { ConsentRow };

const MAX_CONSENTS = { ofPlayer: 50, ofApp: 10_000 };

/** The known ones, each once, in their usual order. */
export function appScopesIn(words: readonly string[]): AppScope[] {
  return APP_SCOPES.filter((scope) => words.includes(scope));
}

export function findConsents(tables: Tables, where: Prisma.ConsentWhereInput): Promise<ConsentRow[]> {
  return tables.consent.findMany({ where });
}

async function requireRoom(tables: Tables, playerId: string, appId: string): Promise<void> {
  const { ofPlayer, ofApp } = MAX_CONSENTS;
  if ((await tables.consent.count({ where: { playerId } })) >= ofPlayer)
    throw new Problem('too-many-consents', say('limit.consentsOfPlayer', { count: ofPlayer }));
  if ((await tables.consent.count({ where: { appId } })) >= ofApp)
    throw new Problem('too-many-consents', say('limit.consentsOfApp', { count: ofApp }));
}

/** Makes the consent, or adds the scopes to it. The player and the app must be locked. */
export async function widenConsent(
  tables: Tables,
  playerId: string,
  { id: appId }: AppRow,
  scopes: readonly AppScope[],
  now: number,
): Promise<ConsentRow> {
  const [known] = await findConsents(tables, { playerId, appId });
  if (known) {
    const data = { scopes: appScopesIn([...known.scopes, ...scopes]) };
    return tables.consent.update({ where: { id: known.id }, data });
  }
  await requireRoom(tables, playerId, appId);
  return tables.consent.create({
    data: { id: newId(now), playerId, appId, scopes: [...scopes], createdAt: new Date(now) },
  });
}

/** For an app that adds something under its consent, which then cannot end before the transaction does. */
export async function lockConsent(tables: Tables, playerId: string, id: string): Promise<ConsentRow> {
  const [consent] = await tables.consent.updateManyAndReturn({ where: { id }, data: { playerId } });
  if (!consent) throw new Problem('unauthenticated', say('consent.ended'));
  return consent;
}

/** For a ban or an erasure, in its transaction. */
export async function endAppsAndConsents(tables: Tables, playerId: string): Promise<void> {
  await tables.app.deleteMany({ where: { ownerId: playerId } });
  await tables.consent.deleteMany({ where: { playerId } });
}
