// A stranger's program. Each release keeps a copy, which must compile and run against every later one.
import {
  ApiError,
  type ClientOptions,
  type components,
  type GameEvent,
  type GameUpdate,
  type GameView,
  hasEnded,
  type LegalMove,
  MakimonoClient,
  type Move,
  type operations,
  type paths,
  type Problem,
  randomHex,
  type RetryPolicy,
  type Schemas,
  type StreamOptions,
  type TurnUpdate,
  unwrap,
  type WatchOptions,
} from 'makimono/client';

function check(holds: boolean, what: string): asserts holds {
  if (!holds) throw new Error(`It is not so that ${what}.`);
}

const retry: Partial<RetryPolicy> = { firstDelayMs: 50, maxDelayMs: 500, giveUpAfterMs: 30_000 };
const options: ClientOptions = { baseUrl: process.env.MAKIMONO_URL ?? '', retry };
const [aiko, ben] = [new MakimonoClient(options), new MakimonoClient(options)];
const account: components['schemas']['NewPlayer'] = await aiko.signUp({ name: 'Aiko' });
await ben.signUp({ name: 'Ben' });

/** Builds the move from its fields, as a client with its own buttons would. */
function rebuilt(legal: LegalMove): Move {
  const { n } = legal;
  if (legal.type === 'pick') return { type: 'pick', card: legal.card, n };
  if (legal.type === 'place') return { type: 'place', pile: legal.pile, n };
  if (legal.type === 'throw') return { type: 'throw', suit: legal.suit, n };
  if (legal.type === 'play') return { type: 'play', card: legal.card, as: legal.as, n };
  if (legal.type === 'steal') return { type: 'steal', slot: legal.slot, n };
  return legal;
}

function cardsOnShow({ table }: GameView): number {
  if (table?.ruleset === 'ninjan') return table.piles.flat().length;
  if (table?.ruleset === 'ninjitsu') return table.seats.flatMap(({ collection }) => collection).length;
  return 0;
}

function winnersOf(events: GameEvent[]): number[] {
  return events.flatMap((event) => (event.type === 'GameFinished' ? event.data.winners : []));
}

async function watched(id: string, from: WatchOptions): Promise<GameUpdate[]> {
  const updates: GameUpdate[] = [];
  for await (const update of aiko.watchGame(id, from)) updates.push(update);
  return updates;
}

async function firstTurn(client: MakimonoClient, stream: StreamOptions = {}): Promise<TurnUpdate> {
  for await (const update of client.watchTurns(stream)) if (update.kind === 'turn') return update;
  throw new Error('The stream of turns ended.');
}

async function playOut(terms: Schemas['CreateGame']): Promise<GameView> {
  const { id, invite } = await aiko.createGame({ ...terms, entropy: randomHex() });
  const updates = watched(id, { after: 0 });
  let view = await ben.takeSeat(id, { invite: invite ?? undefined, entropy: randomHex() });
  const turn = await firstTurn(view.waitingFor.includes(0) ? aiko : ben);
  check(turn.kind === 'turn' && turn.turn.gameId === id, 'the first turn is told');
  while (!hasEnded(view)) {
    const client = view.waitingFor.includes(0) ? aiko : ben;
    const { legalMoves, prompt } = await client.getGame(id);
    const move =
      legalMoves.find((legal) => legal.type === 'play' && legal.as === 'treasure') ?? legalMoves[0];
    check(move !== undefined && move.label !== '' && prompt !== null, 'a waiting seat is asked in words');
    view = await client.move(id, rebuilt(move));
  }
  const events = await aiko.listEvents(id);
  const streamed = (await updates).flatMap((update) => (update.kind === 'event' ? [update.event.seq] : []));
  check(streamed.join() === events.map(({ seq }) => seq).join(), 'the stream has every event once');
  check(winnersOf(events).join() === view.result?.winners.join(), 'the events name the winners');
  check(cardsOnShow(view) > 0, 'the last table has cards');

  const params = { path: { id } };
  const record: Schemas['GameRecord'] = await unwrap(aiko.api.GET('/v1/games/{id}/record', { params }));
  const report = await unwrap(aiko.api.POST('/v1/audits', { body: record }));
  check(report.valid, 'the record passes its audit');
  console.log(`${view.ruleset}: ${view.status}`);
  return view;
}

const clock = {
  startSeconds: 86_400,
  incrementSeconds: 60,
  capSeconds: 86_400,
  onTimeout: 'forfeit',
} as const;
await playOut({ ruleset: 'ninjan', seats: 2, clock, visibility: 'public' });
const { id } = await playOut({ ruleset: 'ninjitsu', seats: 2, options: { decks: ['academy'] } });

const params = { path: { id } };
const rematch = await unwrap(aiko.api.POST('/v1/games/{id}/rematch', { params, body: {} }));
await unwrap(ben.api.POST('/v1/games/{id}/rematch', { params, body: {} }));
check((await ben.resign(rematch.id)).result?.reason === 'last-seat', 'a rematch can be resigned');

const query: paths['/v1/me/games']['get']['parameters']['query'] = { limit: 10 };
const mine: Schemas['GamePage'] = await unwrap(aiko.api.GET('/v1/me/games', { params: { query } }));
check(mine.items.length === 3, 'a player has their three games');
check((await unwrap(aiko.api.GET('/v1/me'))).id === account.id, 'a token names its player');

const refusal: unknown = await aiko.move(id, { type: 'draw' }).catch((error: unknown) => error);
const gameOver: Problem['code'] = 'game-over';
check(
  refusal instanceof ApiError && refusal.isRefusal && refusal.code === gameOver,
  'a late move is refused',
);
console.log('refused: game-over');

// The release's copy goes on to name every schema and operation that it had.
export type Operation<Id extends keyof operations> = operations[Id];
