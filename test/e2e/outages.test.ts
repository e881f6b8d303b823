import pg from 'pg';
import { DatabaseProxy } from '../../bench/chaos/proxy.js';
import { type Json, type Player, refusal } from '../support/api.js';
import { eventually } from '../support/eventually.js';
import { startGame } from '../support/games.js';
import { TestServer } from '../support/server.js';
import { createStore, describeWithPostgres, type Store } from '../support/store.js';

describeWithPostgres('when the database goes away', () => {
  const server = new TestServer();
  let store: Store, proxy: Json, direct: pg.Client;
  let id: string, player: Player, move: Json;

  const untilReady = () =>
    eventually(async () => expect((await server.api.get('/health/ready')).status).toBe(200));
  const sendMove = () => player.post(`/v1/games/${id}/moves`, move);
  const storedPicks = async () =>
    (await direct.query(`SELECT 1 FROM events WHERE game_id = $1 AND type = 'CardPicked'`, [id])).rowCount;

  /** Does something to the connection that the move's commit is sent on, just before it passes. */
  function atTheCommit<Link = Json>(act: (link: Link) => void) {
    return new Promise<Link>((resolve) => {
      proxy.onRequest = (chunk: Buffer, link: Link) => {
        if (!chunk.includes('CardPicked')) return;
        proxy.onRequest = null;
        act(link);
        resolve(link);
      };
    });
  }

  beforeAll(async () => {
    store = await createStore('postgres');
    proxy = await DatabaseProxy.before(store.env.DATABASE_URL);
    direct = new pg.Client(store.env.DATABASE_URL);
    await direct.connect();
    server.options.store = { ...store, env: { DATABASE_URL: proxy.url } };
    await server.start();
  });

  afterAll(async () => {
    await server.dispose();
    await Promise.all([proxy.close(), direct.end()]);
    await store.drop();
  });

  beforeEach(async () => {
    proxy.refusing = false;
    proxy.thaw();
    await untilReady();
    const table = await eventually(() => startGame(server));
    [id, player] = [table.id, table.players[0]!];
    [move] = (await player.view(id)).legalMoves;
  });

  it('answers 503 and stays alive, then recovers by itself', async () => {
    proxy.refusing = true;
    proxy.cut();

    const paths = ['/health/ready', '/v1/me', '/v1/games', `/v1/games/${id}`, '/v1/decks'];
    for (const reply of await Promise.all(paths.map((path) => player.get(path)))) {
      expect([refusal(reply), reply.headers.get('retry-after')]).toEqual(['503 database-unavailable', '1']);
    }
    expect(refusal(await sendMove())).toBe('503 database-unavailable');
    expect(refusal(await server.api.post('/v1/players', { name: 'Late' }))).toBe('503 database-unavailable');
    expect((await server.api.get('/health/live')).status).toBe(200);
    expect(await storedPicks()).toBe(0);

    proxy.refusing = false;
    await untilReady();
    expect((await sendMove()).status).toBe(200);
  });

  it('finds out that a commit landed whose answer was lost', async () => {
    const held = atTheCommit((link) => link.answers.hold());
    const reply = sendMove();
    await eventually(async () => expect(await storedPicks()).toBe(1));

    (await held).cut();

    expect((await reply).body).toMatchObject({ waitingFor: [1] });
    expect(await storedPicks()).toBe(1);
  });

  it('says outcome-unknown when it cannot find out, and a retry settles it', async () => {
    void atTheCommit(() => proxy.freeze(['answers']));
    const reply = sendMove();
    await eventually(async () => expect(await storedPicks()).toBe(1));

    proxy.refusing = true;
    proxy.cut();

    expect(refusal(await reply)).toBe('503 outcome-unknown');
    proxy.refusing = false;
    proxy.thaw();
    await untilReady();
    expect((await sendMove()).body).toMatchObject({ waitingFor: [1] });
    expect(await storedPicks()).toBe(1);
  });

  it('lets other games pass a frozen connection, and commits on another', async () => {
    const other = await startGame(server);
    const frozen = atTheCommit((link) => link.requests.hold());
    const reply = sendMove();
    const link = await frozen;

    await other.players[0]!.resign(other.id);

    expect(await storedPicks()).toBe(0);
    expect((await reply).status).toBe(200);
    link.requests.release();
    expect((await sendMove()).body).toMatchObject({ waitingFor: [1] });
    expect(await storedPicks()).toBe(1);
  });

  it('has answered nothing with 500', () => {
    expect(server.log).not.toContain('request failed');
  });
});
