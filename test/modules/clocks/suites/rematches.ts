import { type Json, type Player, refusal } from '../../../support/api.js';
import { afterBots, gameWithBots } from '../../../support/bots.js';
import { auditFailure, clockOf } from '../../../support/clocks.js';
import { startGame, type Table } from '../../../support/games.js';
import { DAY } from '../../../support/test-clock.js';
import { clock, server } from './server.js';

const path = (gameId: string) => `/v1/games/${gameId}/rematch`;
const ask = (player: Player, gameId: string, entropy?: string) =>
  player.ok('POST', path(gameId), { entropy });

async function endedGame(game: object = {}, given?: Player[]): Promise<Table> {
  const table = await startGame(server, game, given);
  for (const player of table.players.slice(1)) await player.resign(table.id);
  await clock.advance(1, { runJobs: false });
  return table;
}

describe('a rematch', () => {
  it('is an open game on the same terms, which starts once everybody has asked', async () => {
    const terms = { ruleset: 'ninjitsu', visibility: 'private', clock: clockOf(DAY) };
    const { id, players } = await endedGame(terms);
    const [host, guest] = players as [Player, Player];
    expect(refusal(await host.get(path(id)))).toBe('404 rematch-not-found');

    const open = await ask(guest, id, 'first');

    const old = await host.view(id);
    expect(open).toMatchObject({ ...terms, options: old.options, status: 'open', you: 0, rematchOf: id });
    expect(open.commitment).not.toBe(old.commitment);
    expect(await host.ok('GET', path(id))).toMatchObject({ id: open.id, you: null, invite: null });
    expect((await host.ok('GET', '/v1/me/games?status=open')).items).toMatchObject([{ id: open.id }]);
    expect(await ask(host, id, 'second')).toMatchObject({ id: open.id, status: 'running', you: 1 });

    await host.resign(open.id);
    const seatings = (await host.events(open.id)).filter(({ type }) => type === 'SeatTaken');
    expect(seatings.map(({ data }) => data.entropy)).toEqual(['first', 'second']);
    expect(await auditFailure(host, open.id)).toBeNull();
  });

  it('is one game when everybody asks at once, and twice', async () => {
    const { id, players } = await endedGame({ seats: 5 });

    const views = await Promise.all([...players, ...players].map((player) => ask(player, id)));

    expect(new Set(views.map((view) => view.id)).size).toBe(1);
    expect(new Set(views.map((view) => view.you)).size).toBe(5);
    const { items } = await players[0]!.ok('GET', '/v1/me/games');
    expect(items.map((game: { status: string }) => game.status).sort()).toEqual(['finished', 'running']);
  });

  it('keeps its seats from strangers, also in a public game', async () => {
    const { id, players } = await endedGame({ visibility: 'public' });
    const stranger = await server.player();

    const open = await ask(players[0]!, id);

    expect(refusal(await stranger.post(`/v1/games/${open.id}/seats`))).toBe('409 game-full');
    expect([await stranger.post(path(id)), await stranger.get(path(id))].map(refusal)).toEqual([
      '403 not-seated',
      '403 not-seated',
    ]);
  });

  it('shows nobody another’s hand, the seed, or the old game’s arranged deal', async () => {
    const { id, players } = await endedGame({ deal: ['rock:1', 'rock:2', 'rock:3'] });
    const [host, guest] = players as [Player, Player];

    const answers = [await ask(host, id), await ask(guest, id), await guest.ok('GET', path(id))];

    const rematch = answers[0].id;
    const seen = JSON.stringify([answers, await guest.events(rematch), await guest.view(rematch, '?at=1')]);
    const hand: string[] = (await host.view(rematch)).legalMoves.map(({ card }: Json) => `"${card}"`);
    const [{ seed }] = await server.sql('SELECT seed FROM game_secrets WHERE game_id = $1', [rematch]);
    expect(hand.length).toBeGreaterThan(0);
    expect([...hand, seed].filter((secret) => seen.includes(secret))).toEqual([]);
    expect(answers[1]).toStrictEqual(await guest.view(rematch));
    expect(answers[1].arranged).toBe(false);
  });

  it('gives the first answer again under an Idempotency-Key', async () => {
    const { id, players } = await endedGame();
    const send = (entropy: string) => players[0]!.post(path(id), { entropy }, { 'idempotency-key': 'again' });
    const first = await send('a');
    await ask(players[1]!, id);

    expect((await send('a')).text).toBe(first.text);
    expect(refusal(await send('b'))).toBe('422 idempotency-key-reused');
  });

  it('that was called off can be asked for anew, and is again one game', async () => {
    const { id, players } = await endedGame();
    const calledOff = await ask(players[0]!, id);
    await players[0]!.ok('POST', `/v1/games/${calledOff.id}/cancellation`);
    expect(refusal(await players[1]!.get(path(id)))).toBe('404 rematch-not-found');

    const [one, other] = await Promise.all([ask(players[0]!, id), ask(players[1]!, id)]);

    expect(one.id).toBe(other.id);
    expect(one.id).not.toBe(calledOff.id);
  });

  it('cannot be used to pester', async () => {
    const { id, players } = await endedGame();
    const pest = players[0]!;

    for (let time = 0; time < 5; time++) await pest.resign((await ask(pest, id)).id);

    expect(refusal(await pest.post(path(id)))).toBe('409 too-many-changes');
  });

  it('seats the bots again, but leaves the last seat to a request that brings entropy', async () => {
    const [host, guest] = (await server.players(2)) as [Player, Player];
    const alone = await gameWithBots(host, 'ninjan', ['casual', 'random']);
    const together = await host.create({ ruleset: 'ninjan', seats: 3 });
    await host.join(together, { bot: 'random' });
    await guest.join(together);
    await Promise.all([host.resign(alone), host.resign(together.id), guest.resign(together.id)]);
    await afterBots(host, alone);
    const bots = (view: Json) => [view.status, ...view.seats.map(({ bot }: Json) => bot)];

    expect(bots(await ask(host, alone))).toEqual(['open', null, 'casual', null]);
    expect(bots(await ask(host, alone))).toEqual(['open', null, 'casual', null]);
    expect(bots(await ask(guest, together.id))).toEqual(['open', null, 'random', null]);
    expect(bots(await ask(host, together.id))).toEqual(['running', null, 'random', null]);
  });

  it('is refused for a game that has not ended, or never began', async () => {
    const { id, players } = await startGame(server);
    const host = players[0]!;
    const lobby = await host.create({ ruleset: 'ninjan', seats: 2 });
    await host.resign(lobby.id);

    expect([await host.post(path(id)), await host.post(path(lobby.id))].map(refusal)).toEqual([
      '409 game-in-progress',
      '409 game-not-started',
    ]);
  });
});
