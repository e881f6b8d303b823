import type { Tables } from '../../infra/database/database.js';
import { type ConsentRow, findConsents } from '../apps/consent-rows.js';
import { type ChannelRow, findChannels, OWN_CHANNELS } from './channel-rows.js';

/** A channel, as it listens for one player or one game. An app's webhook is one of these for each consent. */
export interface Audience extends ChannelRow {
  readonly forConsent?: string;
}

function hearing(webhook: ChannelRow, { id, playerId }: ConsentRow): Audience {
  return { ...webhook, playerId, forConsent: id };
}

async function appAudiences(tables: Tables, playerIds: string[]): Promise<Audience[]> {
  const consents = await findConsents(tables, { playerId: { in: playerIds } });
  if (consents.length === 0) return [];
  const appIds = [...new Set(consents.map(({ appId }) => appId))];
  const webhooks = await findChannels(tables, {
    appId: { in: appIds },
    consentId: null,
    disabledReason: null,
  });
  const byApp = new Map(webhooks.map((webhook) => [webhook.appId, webhook]));
  return consents.flatMap((consent) => {
    const webhook = byApp.get(consent.appId);
    return webhook ? hearing(webhook, consent) : [];
  });
}

/** All who listen to these games and tournaments, or to these players. */
export async function audiencesOf(
  tables: Tables,
  groupIds: readonly string[],
  playerIds: string[],
): Promise<Audience[]> {
  const own = { ...OWN_CHANNELS, playerId: { in: playerIds }, disabledReason: null };
  const among = { in: [...groupIds] };
  const channels = await findChannels(tables, { OR: [{ groupGame: among }, { tournamentId: among }, own] });
  return [...channels, ...(await appAudiences(tables, playerIds))];
}

/** Whom a delivery is for. Null if their consent has ended. */
export async function audienceOf(
  tables: Tables,
  channel: ChannelRow,
  consentId: string | null,
): Promise<Audience | null> {
  if (consentId === null) return channel;
  const [consent] = await findConsents(tables, { id: consentId });
  return consent ? hearing(channel, consent) : null;
}
