import type { Client } from 'openapi-fetch';
import { unwrap } from './api-error.js';
import { endsWatch, hasEnded } from './game-ends.js';
import type { paths } from './schema.js';
import type { LiveMessage } from './socket-topics.js';
import type { GameView, Schemas } from './types.js';
import { sleep } from './waiting.js';

// The messages of a stream, made from plain requests that wait. They pass a proxy that lets nothing else through.

/** Less than the 30 s after which many proxies give a request up. */
const WAIT_SECONDS = 25;
/** A list that is not empty is answered at once, so it has to be asked for again. */
const TURNS_POLL_MS = 3000;

type Api = Client<paths>;

/** Where a watch has got to. It moves on as each message is taken. */
export interface GameCursors {
  readonly after?: number;
  readonly head?: string;
  readonly invite?: string;
  readonly chatAfter?: number;
  readonly movements?: boolean;
}

/** The events up to the view, or undefined if the game no longer has what the watch was told. */
async function eventsUpTo(
  api: Api,
  view: GameView,
  cursors: GameCursors,
  signal: AbortSignal,
): Promise<LiveMessage[] | undefined> {
  const { after = view.version, head, invite, movements } = cursors;
  if (after >= view.version)
    return after === view.version && (head ?? view.head) === view.head ? [] : undefined;
  const messages: LiveMessage[] = [];
  // The last event that the watch has is read again, to see that the others follow it.
  for (let next: number | null = head ? after - 1 : after; next !== null && next < view.version;) {
    const params = { path: { id: view.id }, query: { after: next, invite, movements } };
    const page: Schemas['EventPage'] = await unwrap(api.GET('/v1/games/{id}/events', { params, signal }));
    for (const event of page.items) {
      if (event.seq === after && event.hash !== head) return undefined;
      if (event.seq > after && event.seq <= view.version) messages.push({ type: 'message', data: event });
    }
    next = page.next;
  }
  return messages;
}

export async function* gameByRequests(
  api: Api,
  id: string,
  cursors: GameCursors,
  signal: AbortSignal,
): AsyncGenerator<LiveMessage> {
  const path = { id };
  const askView = async (newerThan?: number): Promise<{ view: GameView }> => {
    const query = { invite: cursors.invite, newerThan, wait: newerThan && WAIT_SECONDS };
    return { view: await unwrap(api.GET('/v1/games/{id}', { params: { path, query }, signal })) };
  };
  const askChat = async (): Promise<{ chat: Schemas['ChatMessage'][] }> => {
    const query = { after: cursors.chatAfter, wait: WAIT_SECONDS };
    return {
      chat: (await unwrap(api.GET('/v1/games/{id}/messages', { params: { path, query }, signal }))).items,
    };
  };
  let shown: GameView | undefined;
  let nextView: ReturnType<typeof askView> | undefined = askView();
  let nextChat: ReturnType<typeof askChat> | undefined;
  while (nextView ?? nextChat) {
    const answer: { view: GameView } | { chat: Schemas['ChatMessage'][] } = await Promise.race(
      [nextView, nextChat].filter((asked) => asked !== undefined),
    );
    if ('chat' in answer) {
      for (const data of answer.chat) yield { type: 'chat', data };
      nextChat = undefined;
    } else {
      const view: GameView = answer.view;
      if (view.head !== shown?.head) {
        yield* (
          (await eventsUpTo(api, view, cursors, signal)) ?? [
            { type: 'reset', data: { gameId: id, version: view.version } },
          ]
        );
        yield { type: 'view', data: (shown = view) };
      }
      if (endsWatch(view, cursors.chatAfter !== undefined)) return;
      nextView = hasEnded(view) ? undefined : askView(view.version);
    }
    // Whoever loses their seat is refused the chat. A new connection then finds them a spectator.
    if (cursors.chatAfter !== undefined && shown?.you !== null) nextChat ??= askChat().catch(lostSeat);
    // Either may fail while the consumer is busy, and is then heard of in its turn.
    for (const asked of [nextView, nextChat]) asked?.catch(() => undefined);
  }
}

function lostSeat(cause: unknown): never {
  throw new Error('The chat could not be read.', { cause });
}

async function waitingGames(api: Api, wait: number, signal: AbortSignal): Promise<Schemas['GameSummary'][]> {
  const games: Schemas['GameSummary'][] = [];
  for (let after: string | null | undefined; after !== null;) {
    const query = { waiting: true, limit: 200, after, wait: after ? 0 : wait };
    const page: Schemas['GamePage'] = await unwrap(api.GET('/v1/me/games', { params: { query }, signal }));
    games.unshift(...page.items.toReversed());
    after = page.next;
  }
  return games;
}

export async function* turnsByRequests(api: Api, signal: AbortSignal): AsyncGenerator<LiveMessage> {
  let versions = new Map<string, number>();
  for (let listed: string | undefined; ;) {
    const games = await waitingGames(api, listed === '' ? WAIT_SECONDS : 0, signal);
    const gameIds = games.map(({ id }) => id);
    for (const { id, deadline } of games.filter((game) => game.version !== versions.get(game.id))) {
      const view = await unwrap(api.GET('/v1/games/{id}', { params: { path: { id } }, signal }));
      const [{ ruleset, version, you: seat }, n] = [view, view.legalMoves[0]?.n];
      if (n !== undefined) yield { type: 'turn', data: { gameId: id, ruleset, version, seat, n, deadline } };
    }
    versions = new Map(games.map(({ id, version }) => [id, version]));
    if (gameIds.join() !== listed) yield { type: 'waiting', data: { gameIds } };
    listed = gameIds.join();
    if (games.length > 0) await sleep(TURNS_POLL_MS, signal);
  }
}
