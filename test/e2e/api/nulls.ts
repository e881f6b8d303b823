import { type Json, type Player, refusal } from '../../support/api.js';
import { RULESETS, startGame } from '../../support/games.js';
import { fixture } from '../../support/records.js';
import { withNulls, withTimes } from '../../support/round-trips.js';
import type { TestServer } from '../../support/server.js';
import { TestSocket } from '../../support/socket.js';

const NO_MOVE_FIELDS = { card: null, pile: null, suit: null, as: null, slot: null, seat: null };

export function nulls(server: TestServer) {
  async function firstTurn(ruleset: string) {
    const { id, players } = await startGame(server, { ruleset });
    const mover = players[(await players[0]!.view(id)).waitingFor[0]]!;
    const { legalMoves, version } = await mover.view(id);
    return { id, mover, version, move: { ...NO_MOVE_FIELDS, ...legalMoves[0] } };
  }

  it.each(RULESETS)('counts as absent in a move of %s, and in its retry', async (ruleset) => {
    const { id, mover, version, move } = await firstTurn(ruleset);

    const view = await mover.move(id, move);

    expect(view.version).toBeGreaterThan(version);
    expect(await mover.move(id, move)).toEqual(view);
  });

  it('counts as absent on the socket, in a request and in its move', async () => {
    const { id, mover, version, move } = await firstTurn('ninjan');
    const socket = await TestSocket.open(mover);

    await socket.follow(id, { after: null, views: null, token: null });
    const update = await socket.ok({
      op: 'move',
      game: id,
      move: { ...move, n: null, label: null },
      after: null,
    });
    socket.close();

    expect(update.version).toBeGreaterThan(version);
  });

  it('counts as absent in terms, options, a standing order and a request without a body', async () => {
    const [host, guest] = (await server.players(2)) as [Player, Player];
    const options = { decks: null, victory: null, firstSeat: null };
    const clock = { startSeconds: 900, incrementSeconds: 0, capSeconds: 900, onTimeout: 'forfeit' };

    const ninjitsu = await host.create({ ruleset: 'ninjitsu', seats: 2, options });
    const game = await host.create({
      ruleset: 'ninjan',
      seats: 3,
      options,
      clock: withNulls(clock),
      league: null,
    });
    await guest.join(game);
    await host.ok('POST', `/v1/games/${game.id}/start`, { seat: null });
    const order = { capture: 'richest', stack: null, pile: null };
    const view = await host.ok('PUT', `/v1/games/${game.id}/standing-order`, order);

    expect(ninjitsu.options).toEqual({ decks: ['academy'], victory: 'automatic' });
    expect([view.options, view.clock, view.standingOrder]).toEqual([
      {},
      clock,
      { capture: 'richest', stack: 'ask' },
    ]);
  });

  it('counts as absent in a deck in JSON, though an empty field of YAML is still a slip', async () => {
    const owner = await server.player();
    const cards = [
      { id: 'rice', name: 'Rice', copies: null, action: [{ do: 'draw', of: null, cards: null }] },
    ];
    const yaml = 'name: Pantry\ncards:\n  - id: rice\n    name: Rice\n    points: 1\n    copies:\n';

    const { id } = await owner.ok('POST', '/v1/decks', { name: 'Pantry', guest: null, cards });
    const slip = await owner.post('/v1/decks', yaml, { 'content-type': 'application/yaml' });

    expect(await owner.ok('GET', `/v1/decks/${id}/file`)).toEqual({
      name: 'Pantry',
      cards: [{ id: 'rice', name: 'Rice', action: [{ do: 'draw' }] }],
    });
    expect(slip.body.errors).toMatchObject([{ pointer: '/cards/0/copies' }]);
  });

  it('counts as absent in a record, whose times may be spelt in any way', async () => {
    const record = withNulls(withTimes(fixture('ninjan-by-post'), (time) => time.replace('Z', '000+00:00')));

    expect(await server.api.ok('POST', '/v1/audits', record)).toMatchObject({ valid: true });
    expect((await server.api.ok('POST', '/v1/replays', record)).frames).toHaveLength(record.events.length);
  });

  it('hides no fault: a required field, or an unknown one with a value', async () => {
    const { id, mover, move } = await firstTurn('ninjan');

    const answers = [
      await mover.post(`/v1/games/${id}/moves`, { ...move, card: null }),
      await mover.post(`/v1/games/${id}/moves`, { ...move, pile: 0 }),
      await mover.post('/v1/games', { ruleset: 'ninjan', seats: null, league: null }),
      await mover.post('/v1/games', {
        ruleset: 'ninjan',
        seats: 2,
        options: { decks: null, victory: 'claim' },
      }),
    ];

    expect(answers.map(refusal)).toEqual(Array(4).fill('400 invalid-request'));
    expect(answers.map(({ body }) => body.errors.map(({ pointer }: Json) => pointer))).toEqual([
      ['/card'],
      ['/pile'],
      ['/seats'],
      ['/options/victory'],
    ]);
  });
}
