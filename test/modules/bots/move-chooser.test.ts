import { isMatchEvent } from '../../../src/domain/match/events.js';
import { waitingFor } from '../../../src/domain/match/state.js';
import { range } from '../../../src/domain/rules/lists.js';
import type { Move } from '../../../src/domain/rules/ruleset.js';
import { Rng } from '../../../src/domain/strategy/rng.js';
import { MoveChooser } from '../../../src/modules/bots/move-chooser.js';
import { waitForSpareCore, SearchPriority } from '../../../src/modules/bots/search-priority.js';
import { SeatHistories } from '../../../src/modules/bots/seat-histories.js';
import type { ThinkingTask } from '../../../src/modules/bots/worker.js';
import { RULESETS } from '../../support/games.js';
import { termsFor, TestMatch } from '../../support/match.js';

/** The chooser of a server whose store holds the current match, and whose threads do what `think` does. */
function chooserFor(
  current: () => TestMatch,
  think: (task: ThinkingTask) => Promise<Move>,
  bytesPerEvent = 200,
) {
  const errors: string[] = [];
  const slice = async (_: string, after: number, limit: number) => {
    const events = current().events.slice(after, after + Math.min(limit, 20));
    const rows = events.map((event) => ({
      ...event,
      at: new Date(event.at),
      data: JSON.stringify(event.data),
      cause: null,
    }));
    return { rows, bytes: rows.length * bytesPerEvent };
  };
  const chooser = new MoveChooser(
    { think } as never,
    new SeatHistories({ slice } as never),
    { serving: true } as never,
    { error: (_: object, message: string) => errors.push(message) } as never,
    { BOT_THREADS: 1 } as never,
  );
  return { errors, chooser, choose: (seat: number) => chooser.choose(current().state, seat, 'strong') };
}

function clientsKnowledge(match: TestMatch, seat: number) {
  const events = match.seen(
    seat,
    match.events.filter((event) => !isMatchEvent(event)),
  );
  // A bot needs no words.
  const wordless = JSON.stringify(match.view(seat).table, (key, value) => (key === 'text' ? '' : value));
  return { table: JSON.parse(wordless), events: events.map(({ type, data }) => ({ type, data })) };
}

describe('a thinking bot', () => {
  it.each(RULESETS)('of %s is handed the table and events of a client in its seat', async (ruleset) => {
    const rng = new Rng(ruleset);
    let match!: TestMatch;
    let searches = 0;
    const { choose, errors } = chooserFor(
      () => match,
      async ({ seat, table, eventsJson, moves }) => {
        expect({ table, events: JSON.parse(eventsJson) }).toEqual(clientsKnowledge(match, seat));
        searches++;
        return rng.pick(moves);
      },
    );

    // The second game has the id of the first, as when a backup has been restored and played on.
    for (const seed of range(2)) {
      match = TestMatch.started(termsFor(ruleset, { seats: 3 }), seed);
      for (let count = 0; count < 25 && match.state.status === 'running'; count++) {
        const seat = waitingFor(match.state)[0]!;
        match.move(seat, (await choose(seat))!);
      }
    }

    expect(errors).toStrictEqual([]);
    expect(searches).toBeGreaterThan(30);
  });

  it('waits in a queue of 512 for each player, past which its turn is left for later', async () => {
    const match = TestMatch.started(termsFor('ninjan'));
    let release!: () => void;
    const released = new Promise<void>((resolve) => (release = resolve));
    const { choose } = chooserFor(
      () => match,
      ({ moves }) => released.then(() => moves[0]!),
    );
    const queued = range(512).map(() => choose(0));

    expect(await choose(0)).toBeNull();

    release();
    expect(await Promise.all(queued)).not.toContain(null);
    expect(await choose(0)).not.toBeNull();
  });

  it('takes turns with the bots of a player who has many games', async () => {
    const match = TestMatch.started(termsFor('ninjan'));
    const { chooser } = chooserFor(
      () => match,
      async ({ moves }) => moves[0]!,
    );
    const seats = match.state.seats.map((seat) => ({ ...seat!, playerId: 'stranger' }));
    const states = [...range(40).map(() => match.state), { ...match.state, seats }];
    const done: number[] = [];

    await Promise.all(
      states.map((state, index) => chooser.choose(state, 0, 'strong').then(() => done.push(index))),
    );

    expect(done.slice(0, 3)).toEqual([0, 40, 1]);
  });

  it('goes by the table alone once its history is too large', async () => {
    const match = TestMatch.started(termsFor('ninjan'));
    const given: string[] = [];
    const think = async ({ moves, eventsJson }: ThinkingTask) => (given.push(eventsJson), moves[0]!);

    await chooserFor(() => match, think, 1_000_000).choose(0);

    expect(given).toEqual(['[]']);
  });

  it('makes a casual move if its thread fails', async () => {
    const match = TestMatch.started(termsFor('ninjan'));
    const { choose, errors } = chooserFor(
      () => match,
      () => Promise.reject(new Error('Out of memory')),
    );

    expect(match.legalMoves(0)).toContainEqual(await choose(0));
    expect(errors).toStrictEqual(['search failed']);
  });
});

it.each([
  { cores: 1, threads: 1, searches: 1, waits: true },
  { cores: 2, threads: 1, searches: 0, waits: false },
  { cores: 2, threads: 1, searches: 1, waits: true },
  { cores: 4, threads: 3, searches: 2, waits: false },
  { cores: 4, threads: 3, searches: 3, waits: true },
  { cores: 8, threads: 4, searches: 20, waits: false },
])(
  'a review on $cores cores, beside $searches searches on $threads threads, waits: $waits',
  async ({ cores, threads, searches, waits }) => {
    const priority = new SearchPriority(threads, cores);
    const running = range(searches).map(() => priority.during(() => Promise.reject(new Error('Cut short'))));

    expect(waitForSpareCore(priority.flag, 0)).toBe(!waits);

    await Promise.allSettled(running);
    expect(waitForSpareCore(priority.flag, 0)).toBe(true);
  },
);
