import { type Api, type Json, refusal } from '../../support/api.js';
import { afterBots, gameWithBots } from '../../support/bots.js';
import { eventually } from '../../support/eventually.js';
import { play, RULESETS, startGame } from '../../support/games.js';
import { POINTLESS_DECK } from '../../support/heavy-games.js';
import { useServer } from '../../support/server.js';

/** Its thread has a low priority, so a busy machine leaves it little. */
const PATIENCE_MS = 100_000;

const server = useServer();
const path = (id: string) => `/v1/games/${id}/review`;

function ready(api: Api, id: string) {
  return eventually(async () => {
    const reply = await api.get(path(id));
    expect(reply.status).toBe(200);
    return reply.body;
  }, PATIENCE_MS);
}

async function resignedAfter(moves: number, game: object = {}) {
  const table = await startGame(server, game);
  await play(table, { moves });
  await table.players[0]!.resign(table.id);
  return table;
}

describe('a review', () => {
  it('that fails is answered with an error, and not as pending for ever', async () => {
    const { id } = await resignedAfter(2);
    // The ended game stays in the cache, so only the review meets the damage.
    await server.sql(`UPDATE events SET data = '{}' WHERE game_id = $1 AND seq = 1`, [id]);

    expect((await server.api.get(path(id))).status).toBe(202);
    await eventually(
      async () => expect(refusal(await server.api.get(path(id)))).toBe('500 review-failed'),
      PATIENCE_MS,
    );
  });

  it.each(RULESETS)(
    'of %s is started on demand, and judges each move as its seat saw it',
    async (ruleset) => {
      const table = await startGame(server, { ruleset });
      const made: Json[] = [];
      const last = await play(table, {
        moves: 8,
        onMove: (_, seat, { label }) => made.push({ seat, label }),
      });
      if (last.status === 'running') await table.players[0]!.resign(table.id);

      const first = await server.api.get(path(table.id));
      const { status, decisions } = await ready(server.api, table.id);

      expect([first.status, first.headers.get('retry-after')]).toStrictEqual([202, '1']);
      expect(first.body).toStrictEqual({ status: 'pending', decisions: [], costliest: [] });
      expect(status).toBe('ready');
      expect(decisions).toMatchObject(made);
      for (const { seq, seat, preferred } of decisions) {
        const { legalMoves } = await server.api.view(table.id, `?at=${seq - 1}&as=${seat}`);
        expect(legalMoves).toContainEqual({
          ...preferred.move,
          label: preferred.label,
          n: expect.any(Number),
        });
      }
    },
  );

  it('is kept, without the names of players, over a restart', async () => {
    const { id } = await resignedAfter(4);
    const before = await ready(server.api, id);

    await server.restart();

    const { status, body } = await server.api.get(path(id));
    expect([status, body]).toStrictEqual([200, before]);
    expect(JSON.stringify(await server.sql('SELECT review FROM reviews'))).not.toMatch(/Player/);
  });

  it('is refused until the game has ended, also to a player who has resigned', async () => {
    const { id, players } = await resignedAfter(3, { seats: 3 });

    expect(refusal(await players[0]!.get(path(id)))).toBe('403 game-not-over');
  });

  it('of a private game is for its players alone', async () => {
    const { id, players } = await resignedAfter(1, { visibility: 'private' });

    expect(refusal(await server.api.get(path(id)))).toBe('404 game-not-found');
    expect((await ready(players[1]!, id)).decisions).toHaveLength(1);
  });

  it('of a game that never started is empty', async () => {
    const host = await server.player();
    const { id } = await host.create({ ruleset: 'ninjan', seats: 2 });
    await host.resign(id);

    expect(await ready(host, id)).toStrictEqual({ status: 'ready', decisions: [], costliest: [] });
  });

  it('of a short game goes before a long one that is running, whoever asked for either', async () => {
    await server.thinkAtFullLength();
    const [heavy, stranger] = await server.players(2);
    const deck = await heavy!.ok('POST', '/v1/decks', POINTLESS_DECK);
    const terms = { ruleset: 'ninjitsu', options: { decks: [deck.id] } };
    const long = await startGame(server, terms, [heavy!, stranger!]);
    await play(long, { moves: 100 });
    await heavy!.resign(long.id);
    expect((await heavy!.get(path(long.id))).status).toBe(202);

    for (const asker of [stranger!, heavy!]) await ready(asker, (await resignedAfter(1)).id);

    expect((await heavy!.get(path(long.id))).status).toBe(202);
    // It would take the thread from the tests that follow.
    await server.restart();
  });

  it('waits in a bounded queue, behind which no live bot and no other player waits', async () => {
    await server.thinkAtFullLength();
    const player = await server.player();
    const ended = await Promise.all(
      Array.from({ length: 16 }, async () => {
        const id = await gameWithBots(player, 'ninjan', ['random', 'random']);
        await player.resign(id);
        return (await afterBots(player, id)).id as string;
      }),
    );

    const replies = await Promise.all(ended.map((id) => player.get(path(id))));
    await afterBots(player, await gameWithBots(player, 'ninjan', ['strong']));
    const other = await resignedAfter(1);
    await ready(other.players[0]!, other.id);

    const accepted = ended.filter((_, index) => replies[index]!.status === 202);
    const kept = await server.sql('SELECT 1 FROM reviews WHERE game_id = ANY($1::uuid[])', [accepted]);
    expect(new Set(replies.filter(({ status }) => status !== 202).map(refusal))).toEqual(
      new Set(['503 overloaded']),
    );
    expect(kept.length).toBeLessThan(accepted.length);
  });
});
