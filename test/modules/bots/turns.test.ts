import {
  afterBots,
  expectEachTurnTakenOnce,
  gameWithBots,
  movesOf,
  playAgainstBots,
} from '../../support/bots.js';
import { eventually } from '../../support/eventually.js';
import { RULESETS } from '../../support/games.js';
import { randomDeck } from '../../support/random-deck.js';
import { useServer, useTwoInstances } from '../../support/server.js';
import { describeWithPostgres } from '../../support/store.js';

describe('bots', () => {
  const server = useServer();

  it.each(RULESETS)('of every level play a game of %s to its end', async (ruleset) => {
    const player = await server.player();
    const id = await gameWithBots(player, ruleset, ['random', 'casual', 'strong']);

    const { status } = await playAgainstBots(player, id);

    const events = await player.events(id, '&as=all');
    expect(status).toBe('finished');
    for (const seat of [1, 2, 3])
      expect(new Set(movesOf(events, seat).map(({ by }) => by))).toEqual(new Set(['bot']));
    expect(server.log).not.toMatch(/search failed|bot turn put off/);
  });

  it('play with a deck that was uploaded a moment ago', async () => {
    const player = await server.player();
    const { body: deck } = await player.post('/v1/decks', randomDeck(2));
    const id = await gameWithBots(player, 'ninjitsu', ['casual', 'strong'], {
      options: { decks: [deck.id] },
    });

    expect((await playAgainstBots(player, id)).status).toBe('finished');
    expect(server.log).not.toMatch(/search failed|bot turn put off/);
  });

  it.each(RULESETS)('finish a game of %s among themselves when the player resigns', async (ruleset) => {
    const player = await server.player();
    const id = await gameWithBots(player, ruleset, ['strong', 'casual']);

    await player.resign(id);

    const { status, result } = await afterBots(player, id);
    expect([status, result.ranks[0]]).toStrictEqual(['finished', 3]);
  });
});

describeWithPostgres('bots on two instances', () => {
  const [first, second] = useTwoInstances();

  it('take each turn once, though both instances take it up', async () => {
    for (const server of [first, second]) await server.thinkAtFullLength();
    const player = await first.player();
    const id = await gameWithBots(player, 'ninjan', ['strong', 'strong', 'strong']);

    // Moving on the other instance while the bots think makes it take up the turns that are open.
    for (let turn = 0; ; turn++) {
      const view = await eventually(async () => {
        const now = await player.view(id);
        expect(now.status !== 'running' || now.legalMoves.length > 0).toBe(true);
        return now;
      });
      if (view.status !== 'running') break;
      await player.at(turn % 2 === 0 ? second : first).move(id, view.legalMoves[0]);
    }

    expectEachTurnTakenOnce(await player.events(id, '&as=all'), [1, 2, 3]);
    expect(first.log + second.log).not.toMatch(/search failed|bot turn put off/);
  });
});
