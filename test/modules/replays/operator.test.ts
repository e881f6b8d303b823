import { runOverControlSocket } from '../../../src/app/control-socket.js';
import { play, startGame } from '../../support/games.js';
import { OTHER_SIGNER, verdict } from '../../support/records.js';
import { TestServer, useServer, useTwoInstances } from '../../support/server.js';
import { describeWithPostgres } from '../../support/store.js';

const keysOf = async (server: TestServer) => (await server.api.ok('GET', '/v1/keys')).items;
const signerOf = async (server: TestServer, id: string) =>
  (await server.api.ok('GET', `/v1/games/${id}/receipt`)).publicKey;

describe('with the embedded database', () => {
  const server = useServer({ backend: 'embedded' });

  /** What the command does, without the second that it takes to start. */
  async function task(name: string) {
    const lines: string[] = [];
    const output = { print: (line: string) => void lines.push(line), progress: async () => undefined };
    const code = await runOverControlSocket(server.store.env.DATA_DIR!, name, {}, output);
    return { code, said: lines.join('\n') };
  }

  it('audit checks every game through the running server, and names each fault', async () => {
    const players = await server.players(2);
    const ids = [(await players[0]!.create({ ruleset: 'ninjan', seats: 2 })).id];
    for (let index = 1; index < 9; index++) {
      const table = await startGame(server, { ruleset: index % 2 ? 'ninjitsu' : 'ninjan' }, players);
      await play(table, { moves: 1 });
      if (index < 3) await players[1]!.resign(table.id);
      ids.push(table.id);
    }
    expect(await task('audit')).toEqual({ code: 0, said: 'Audited 9 games: all is well.' });

    const FAULTS = [
      [`UPDATE events SET data = '{"seats":3}' WHERE game_id = $1 AND seq = 4`, 'Event 4: The event is not'],
      ['DELETE FROM events WHERE game_id = $1 AND seq = 5', 'Event 5: This event is missing'],
      ["UPDATE games SET status = 'finished' WHERE game_id = $1", '"finished" at /games/status'],
      ['DELETE FROM events WHERE game_id = $1 AND seq = 6', 'Events 6 to 6 are missing'],
      ['DELETE FROM game_players WHERE game_id = $1 AND seat = 1', 'nothing at /game_players/'],
      ['DELETE FROM games WHERE game_id = $1', 'no read model'],
      ["UPDATE game_secrets SET seed = repeat('0', 64) WHERE game_id = $1", 'Event 1: The seed'],
      ['DELETE FROM game_secrets WHERE game_id = $1', 'but no seed'],
    ];
    for (const [index, [sql]] of FAULTS.entries()) await server.sql(sql!, [ids[index + 1]]);
    const { code, stdout, stderr } = await server.cli('audit');

    expect(stdout.trim().split('\n')).toEqual([
      ...FAULTS.map(([, fault], index) => expect.stringMatching(`^Game ${ids[index + 1]}: .*${fault}`)),
      expect.stringContaining('8 at fault'),
    ]);
    expect(stderr).toContain('100% | 8/8');
    expect(code).toBe(1);
  });

  it('a key can be rotated, or supplied, and old records and receipts stay good', async () => {
    const { id, players } = await startGame(server);
    const receipt = await server.api.ok('GET', `/v1/games/${id}/receipt`);
    await players[0]!.resign(id);
    const old = await server.api.ok('GET', `/v1/games/${id}/record`);

    const rotation = await task('rotate-key');
    const second = await signerOf(server, id);
    await server.stop();
    await server.start({ SIGNING_KEY: '22'.repeat(32) });

    const keys = await keysOf(server);
    const kept = { keys: keys.map(({ publicKey }) => publicKey), receipts: [receipt] };
    const fresh = await server.api.ok('GET', `/v1/games/${id}/record`);
    expect(rotation.said).toContain(second);
    expect(keys).toMatchObject([
      { publicKey: OTHER_SIGNER.publicKey, current: true },
      { publicKey: second, current: false },
      { publicKey: receipt.publicKey, current: false },
    ]);
    expect(fresh.receipt.publicKey).toBe(OTHER_SIGNER.publicKey);
    expect([verdict(old, kept), verdict(fresh, kept)]).toEqual(['valid', 'valid']);
    expect(await server.sql('SELECT public_key FROM signing_keys WHERE secret IS NOT NULL')).toEqual([
      { public_key: second },
    ]);
    await expect(task('rotate-key')).rejects.toThrow('The key comes from SIGNING_KEY');
  });
});

describeWithPostgres('two instances', () => {
  const instances = useTwoInstances();

  it('sign with one key, also after a rotation, and are audited while games go on', async () => {
    const table = await startGame(instances[0]);
    const signers = () => Promise.all(instances.map((instance) => signerOf(instance, table.id)));
    const before = await signers();

    expect(await instances[0].cli('rotate-key')).toMatchObject({ code: 0, stderr: '' });
    await Promise.all(instances.map((instance) => instance.runJobs()));
    const [audit] = await Promise.all([instances[1].cli('audit'), play(table)]);

    const [newest, first] = (await keysOf(instances[1])).map(({ publicKey }) => publicKey);
    expect([before, await signers()]).toEqual([
      [first, first],
      [newest, newest],
    ]);
    expect(audit).toMatchObject({ code: 0, stdout: 'Audited 1 game: all is well.\n' });
  });
});
