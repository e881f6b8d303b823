import { refusal } from '../../support/api.js';
import { eventually } from '../../support/eventually.js';
import { play, startGame, type Table } from '../../support/games.js';
import { useServer } from '../../support/server.js';
import { snapshot } from '../../support/snapshot.js';
import { HOUR, TestClock } from '../../support/test-clock.js';

const clock = new TestClock();
const server = useServer({ clock });

async function inPlay(): Promise<Table> {
  const table = await startGame(server);
  await play(table, { moves: 4 });
  return table;
}

describe('a game whose derived rows are lost or wrong', () => {
  it.each([
    'DELETE FROM games WHERE game_id = $1',
    'DELETE FROM game_heads WHERE game_id = $1',
    "UPDATE game_heads SET head = 'wrong' WHERE game_id = $1",
    "UPDATE game_heads SET head = 'old', version = 2 WHERE game_id = $1",
  ])('is healed by its next move: %s', async (statement) => {
    const table = await inPlay();
    await server.sql(statement, [table.id]);

    const { version } = await play(table, { moves: 1 });

    expect((await table.players[0]!.ok('GET', '/v1/me/games')).items).toMatchObject([
      { id: table.id, version },
    ]);
    expect((await play(table, { moves: 1 })).version).toBeGreaterThan(version);
  });
});

describe('games whose events cannot be folded', () => {
  const DAMAGE = [
    [`UPDATE events SET data = '{}' WHERE game_id = $1 AND seq = 1`, 'event 1 cannot be folded'],
    [`UPDATE events SET data = 'null' WHERE game_id = $1 AND seq = 3`, 'event 3 cannot be folded'],
    ['DELETE FROM events WHERE game_id = $1 AND seq = 4', 'event 4 is missing'],
    ['DELETE FROM events WHERE game_id = $1 AND seq > 6', 'event 7 is missing'],
    ['DELETE FROM events WHERE game_id = $1', 'it has no events'],
  ] as const;
  const damaged: Table[] = [];
  let later: Table;

  beforeAll(async () => {
    while (damaged.length < DAMAGE.length) {
      damaged.push(await inPlay());
      await clock.advance(1, { runJobs: false });
    }
    later = await inPlay();
    await server.sql('CREATE TABLE saved AS SELECT * FROM events');
    for (const [index, [statement]] of DAMAGE.entries()) await server.sql(statement, [damaged[index]!.id]);
  });

  it('are named and set aside by a rebuild, which goes on to mend the later ones', async () => {
    await server.sql('DELETE FROM game_players WHERE game_id = $1', [later.id]);

    const { code, stdout } = await server.cli('rebuild');

    expect(stdout.trim().split('\n')).toEqual([
      ...DAMAGE.map(([, reason], index) => `Game ${damaged[index]!.id} is set aside: ${reason}.`),
      'Rebuilt the read models of 5 games.',
      '5 could not be rebuilt. Mend the cause, and run this again.',
    ]);
    expect(code).toBe(1);
    expect((await later.players[0]!.ok('GET', '/v1/me/games')).items).toMatchObject([{ id: later.id }]);
    expect((await damaged[0]!.players[0]!.ok('GET', '/v1/me/games')).items).toEqual([]);
  });

  it('tell their players and the operator what is wrong, also from the cache', async () => {
    const [{ id, players }] = damaged as [Table];

    const replies = [
      await players[0]!.post(`/v1/games/${id}/resignation`),
      await players[0]!.get(`/v1/games/${id}`),
    ];
    const { code, stderr } = await server.cli('game', 'cancel', id);

    expect(replies.map(refusal)).toEqual(['500 game-damaged', '500 game-damaged']);
    expect(replies[0]!.body.detail).toContain(`Game ${id} is damaged: event 1 cannot be folded.`);
    expect([code, stderr]).toEqual([
      1,
      expect.stringMatching(`^makimono: Game ${id} is damaged: .* set aside.*\n$`),
    ]);
  });

  it('play on once their events are mended and rebuilt', async () => {
    await server.sql('DELETE FROM events');
    await server.sql('INSERT INTO events SELECT * FROM saved');

    expect(await server.cli('rebuild', 'games')).toMatchObject({ code: 0 });

    expect((await damaged[3]!.players[0]!.ok('GET', '/v1/me/games')).items).toHaveLength(1);
    expect((await play(damaged[3]!)).status).toBe('finished');
    expect(await server.cli('audit')).toMatchObject({ code: 0 });
  });

  it('keep no erasure from finishing', async () => {
    const broken = await inPlay();
    const sound = await startGame(server, {}, broken.players);
    await server.sql(DAMAGE[0][0], [broken.id]);
    await server.restart();

    await broken.players[0]!.ok('DELETE', '/v1/me');
    await clock.advance(HOUR);

    expect(await snapshot(server, ['removals'])).toEqual({ removals: [] });
    expect((await server.api.view(sound.id)).status).toBe('finished');
    await eventually(() => expect(server.log).toMatch(new RegExp(`${broken.id}.*game set aside`)));
  });
});
