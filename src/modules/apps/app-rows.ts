import { idSchema } from '../../domain/match/terms.js';
import { say } from '../../domain/messages/message.js';
import type { Tables } from '../../infra/database/database.js';
import type { App as AppRow } from '../../infra/database/generated/client.js';
import { Problem } from '../../infra/http/problem.js';

export type { AppRow };

export const APP_NOT_FOUND = say('consent.noSuchApp');

export async function findApp(tables: Tables, id: string): Promise<AppRow | null> {
  return idSchema.safeParse(id).success ? tables.app.findUnique({ where: { id } }) : null;
}

export async function ownedApp(tables: Tables, ownerId: string, id: string): Promise<AppRow> {
  const app = await findApp(tables, id);
  if (app?.ownerId !== ownerId) throw new Problem('app-not-found', APP_NOT_FOUND);
  return app;
}

/**
 * Keeps the app from being changed or deleted until the transaction ends. False if it is gone. Whoever
 * locks a player too does that first.
 */
export async function lockApp(
  tables: Tables,
  { id, createdAt }: AppRow,
  secretHash?: string,
): Promise<boolean> {
  return (await tables.app.updateMany({ where: { id, secretHash }, data: { createdAt } })).count > 0;
}
