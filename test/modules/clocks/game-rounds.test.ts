import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import { range } from '../../../src/domain/rules/lists.js';
import { Background } from '../../../src/infra/platform/background.js';
import { Clock } from '../../../src/infra/platform/clock.js';
import { GameRounds } from '../../../src/modules/clocks/game-rounds.js';

describe('a round of many games', () => {
  const gameIds = range(20).map(String);

  /** How many games had been visited when something else first got a turn. */
  async function visitedBeforeOthers(canWait: boolean) {
    const log = pino({ enabled: false });
    const background = new Background(log);
    background.start();
    const visited: string[] = [];
    const other = sleep(0).then(() => visited.length);

    const rounds = new GameRounds(new Clock(), background, log);
    const complete = await rounds.visit(gameIds, (id) => Promise.resolve(visited.push(id)), { canWait });

    expect([complete, visited]).toEqual([true, gameIds]);
    return other;
  }

  it('goes straight through when it is urgent', async () => {
    expect(await visitedBeforeOthers(false)).toBe(20);
  });

  it('pauses for other work when it can wait', async () => {
    expect(await visitedBeforeOthers(true)).toBe(8);
  });
});
