import { botResignation } from '../../../src/domain/match/deserted.js';
import { range } from '../../../src/domain/rules/lists.js';
import { ReleasedClient } from '../../promises/released-client.js';
import type { Json } from '../../support/api.js';
import { gameWithBots } from '../../support/bots.js';
import { eventually } from '../../support/eventually.js';
import { POINTLESS_DECK } from '../../support/heavy-games.js';
import { termsFor, TestMatch } from '../../support/match.js';
import { verdict } from '../../support/records.js';
import { useServer } from '../../support/server.js';
import { refusalOf } from '../../support/timed-match.js';

const server = useServer();

async function desertedGames(count: number, matchVersion: number, leave: 'resign' | 'erase') {
  const player = await server.player();
  const deck = await player.ok('POST', '/v1/decks', POINTLESS_DECK);
  const terms = { matchVersion, options: { decks: [deck.id], firstSeat: 0 } };
  const bots = Array(4).fill('strong');
  const ids = await Promise.all(range(count).map(() => gameWithBots(player, 'ninjitsu', bots, terms)));
  if (leave === 'erase') await player.ok('DELETE', '/v1/me');
  else await Promise.all(ids.map((id) => player.resign(id)));
  return ids;
}

const ended = (id: string): Promise<Json> =>
  eventually(async () => {
    const view = await server.api.view(id);
    expect(view.status).toBe('finished');
    return view;
  });

describe('games that no person is in, and that nobody can win', () => {
  it('end after 1,000 events, with the person last, and as 1.0.0’s verifier allows', async () => {
    const [id] = await desertedGames(1, 1, 'resign');

    const { version, result } = await ended(id!);

    const record = await server.api.view(id!, '/record');
    expect(version).toBeGreaterThan(1000);
    expect(version).toBeLessThan(1100);
    expect(result).toMatchObject({ reason: 'last-seat', ranks: [5, 1, 2, 3, 4] });
    expect(record.events.findLast(({ cause }: Json) => cause).cause.by).toBe('operator');
    expect(new ReleasedClient('1.0.0').verify([JSON.stringify(record)])).toMatchObject([{ valid: true }]);
  });

  it('end at once beyond four of one player, also if the account is erased', async () => {
    const ids = await desertedGames(7, 2, 'erase');

    const over = await eventually(async () => {
      const views = await Promise.all(ids.map((id) => server.api.view(id)));
      const finished = views.filter(({ status, version }) => status === 'finished' && version < 100);
      expect(finished).toHaveLength(3);
      return finished;
    });

    const record = await server.api.view(over[0].id, '/record');
    expect(record.events.findLast(({ type }: Json) => type === 'SeatLeft')).toMatchObject({
      cause: { by: 'bot' },
      data: { reason: 'resigned' },
    });
    expect(verdict(record)).toBe('valid');
    expect(server.log).not.toMatch(/bot turn put off/);
  });
});

it.each([1, 2])('lets no bot resign a game of version %i that a person is in', (matchVersion) => {
  const match = TestMatch.started(termsFor('ninjan', { matchVersion, seats: 3 }));

  expect(botResignation(match.state)).toBeNull();
  expect(refusalOf(() => match.run({ by: 'bot', command: { type: 'resign', seat: 1 } }))).toBe('not-allowed');
});
