// A projection that the service does not ship with: how many events of each type there have been.
import { Projections } from '../../../dist/infra/event-store/projection.js';
import { OperatorTasks } from '../../../dist/infra/platform/operator-tasks.js';

/** What the test makes go wrong. */
const trouble = { failIn: null, hang: false, hanging: false };

const eventCounts = {
  kind: 'background',
  name: 'event-counts',
  wants: ['GameCreated', 'CardPicked', 'GameFinished'],

  async apply(tables, { state, events }) {
    for (const { type } of events) {
      await tables.$executeRaw`INSERT INTO event_counts VALUES (${type}, 1)
        ON CONFLICT (type) DO UPDATE SET count = event_counts.count + 1`;
    }
    if (state.id === trouble.failIn) throw new Error('This game does not count.');
    if (trouble.hang && events.length > 0) await new Promise(() => (trouble.hanging = true));
  },

  async reset(tables) {
    await tables.$executeRaw`DELETE FROM event_counts`;
  },
};

const entropies = {
  kind: 'inline',
  name: 'seat-entropies',
  wants: ['SeatTaken', 'SeatFreed', 'GameStarted'],
  table: 'seat_entropies',
  key: ['seat'],
  columns: ['entropy'],
  rowsOf: ({ id, seats }) =>
    seats.flatMap((taken, seat) => (taken ? { game_id: id, seat, entropy: taken.entropy } : [])),
};

export default function extend(app) {
  app.get(Projections).add(eventCounts);
  app.get(Projections).add(entropies);
  return {
    trouble: (change = {}) => Object.assign(trouble, change),
    async rebuild(name) {
      const lines = [];
      const output = { print: (line) => lines.push(line), progress: async () => undefined };
      return { code: await app.get(OperatorTasks).run('rebuild', { name }, output), lines };
    },
  };
}
