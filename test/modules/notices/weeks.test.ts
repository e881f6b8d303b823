import { Rng } from '../../../src/domain/strategy/rng.js';
import type { Json } from '../../support/api.js';
import { FIXED_NINJAN_DEAL, startGame } from '../../support/games.js';
import { addChannel, deliver, TO_LOOPBACK, verified } from '../../support/notices.js';
import { useReceiver } from '../../support/receiver.js';
import { useServer } from '../../support/server.js';
import { DAY, HOUR, SECOND, TestClock } from '../../support/test-clock.js';

const clock = new TestClock();
const endpoint = useReceiver();
const server = useServer({ clock, env: TO_LOOPBACK });

const STEP = 11 * HOUR;
const OUTAGE_STEP = 14;
const BANK = {
  startSeconds: (2 * DAY) / SECOND,
  incrementSeconds: DAY / SECOND,
  capSeconds: (2 * DAY) / SECOND,
};
const [TRAVELLER, SLEEPER, DAWDLER] = [1, 3, 4];

it('plays five seats over weeks by notices alone, through restarts, an outage, a holiday and a timeout', async () => {
  const began = clock.now;
  const rng = new Rng(5);
  const players = await server.players(5);
  const friends = await Promise.all(
    players.map(async (player, seat) => {
      const hook = endpoint();
      return { seat, player, hook, secret: (await addChannel(player, hook)).secret, notices: [] as Json[] };
    }),
  );
  // How long a game lasts depends on its cards.
  const terms = { deal: FIXED_NINJAN_DEAL, clock: { ...BANK, onTimeout: 'autoplay' } };
  const { id } = await startGame(server, terms, players);
  await players[0]!.ok('PUT', `/v1/games/${id}/standing-order`, { capture: 'richest', stack: 'poorest' });

  /** The sleeper lets the second turn go by, and the dawdler leaves it until the warning. */
  const answers = ({ seat, notices }: (typeof friends)[number], { type }: Json) => {
    const second = notices.filter((notice) => notice.type === 'game.turn').length === 2;
    if (second && seat === SLEEPER) return false;
    return type === (second && seat === DAWDLER ? 'game.deadline' : 'game.turn');
  };
  let [restarts, holidayEnd] = [0, 0];
  const mishaps: Record<number, () => Promise<unknown>> = {
    3: () => server.restart('SIGKILL').then(() => restarts++),
    // Whoever is waited for would run out of time in it.
    [OUTAGE_STEP]: async () => {
      await server.stop();
      await clock.outage(2 * DAY);
      await server.start();
      restarts++;
    },
    18: () =>
      players[TRAVELLER]!.ok('POST', '/v1/me/holiday', { days: 5 }).then(
        () => (holidayEnd = clock.now + 5 * DAY),
      ),
  };

  for (let step = 0; !friends.every(({ hook }) => hook.types.includes('game.ended')); step++) {
    if (step > 200) throw new Error('The game has stalled.');
    // A server that is back sends what it owes at once.
    await deliver(server, step === OUTAGE_STEP + 1 ? 0 : STEP);
    const news = friends.map(({ hook, notices, secret }) =>
      hook.received.slice(notices.length).map((request) => verified(request, secret, clock.now)),
    );
    for (const friend of friends) {
      for (const notice of news[friend.seat]!) {
        friend.notices.push(notice);
        if (!answers(friend, notice)) continue;
        expect(friend.seat === TRAVELLER && clock.now < holidayEnd).toBe(false);
        const { legalMoves } = await friend.player.view(notice.data.url.split('/').at(-1));
        await friend.player.move(id, rng.pick(legalMoves));
      }
    }
    await mishaps[step]?.();
  }

  const record = await server.api.ok('GET', `/v1/games/${id}/record`);
  const dataOf = (type: string) =>
    record.events.filter((event: Json) => event.type === type).map(({ data }: Json) => data);
  expect(await server.api.ok('POST', '/v1/audits', record)).toMatchObject({ valid: true, failure: null });
  expect(clock.now - began).toBeGreaterThan(21 * DAY);
  expect(restarts).toBe(2);
  expect(dataOf('TimeRanOut')).toEqual([{ seat: SLEEPER, penalty: 'autoplay', inARow: 1 }]);
  expect(dataOf('HolidayStarted')).toMatchObject([{ seat: TRAVELLER }]);
  const outages = dataOf('OutageCredited').flatMap((data: Json) => data.outages);
  expect(outages.map(({ from, to }: Json) => Date.parse(to) - Date.parse(from))).toEqual([2 * DAY]);
  expect(dataOf('SeatLeft')).toEqual([]);
  for (const { seat, hook, notices } of friends) {
    expect(new Set(hook.received.map(({ headers }) => headers['webhook-id'])).size).toBe(notices.length);
    expect([hook.types[0], hook.types.at(-1)]).toEqual(['game.started', 'game.ended']);
    if (seat === DAWDLER) expect(hook.types).toContain('game.deadline');
    for (const { receipt } of notices.map(({ data }) => data))
      expect(receipt.head).toBe(record.events[receipt.version - 1].hash);
  }
}, 240_000);
