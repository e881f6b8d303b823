import fc from 'fast-check';
import WebSocket from 'ws';
import { MakimonoClient } from '../../../src/client/index.js';
import { Rng } from '../../../src/domain/strategy/rng.js';
import type { Json, Player } from '../../support/api.js';
import { RULESETS, startGame } from '../../support/games.js';
import { useTwoInstances } from '../../support/server.js';
import { describeWithPostgres } from '../../support/store.js';

describeWithPostgres('sockets that are cut at random, and come back to either instance', () => {
  const instances = useTwoInstances();
  const totals = { cuts: 0, repeatedMoves: 0 };

  /** A cut can come before a request leaves, after it, or in place of any message that arrives. */
  function frailSocket(rng: Rng, rate: number) {
    const socket = new WebSocket(`${rng.pick(instances).url.replace('http', 'ws')}/v1/socket`);
    const [send, emit] = [socket.send.bind(socket), socket.emit.bind(socket)];
    let isCut = false;
    const cuts = () => {
      if (!isCut && rng.fraction() < rate) {
        isCut = true;
        totals.cuts++;
        socket.terminate();
      }
      return isCut;
    };
    socket.send = (text: string) => void (cuts() || send(text, cuts));
    socket.emit = (name: string, ...args: unknown[]) =>
      name === 'message' && cuts() ? false : emit(name, ...args);
    return socket;
  }

  /** It has no stream to fall back on, and reads nothing over REST. It picks anew from each view, so a view too many is refused. */
  async function playSeat(
    id: string,
    { token }: Player,
    rng: Rng,
    rate: number,
    views: 'always' | 'decisions',
  ) {
    const client = new MakimonoClient({
      baseUrl: rng.pick(instances).url,
      token,
      retry: { firstDelayMs: 1, maxDelayMs: 10 },
      socket: () => frailSocket(rng, rate),
      fetch: async (request) => {
        if (!request.url.endsWith('/moves')) throw new TypeError('fetch failed');
        totals.repeatedMoves++;
        return fetch(request);
      },
    });
    const events: Json[] = [];
    let answered = 0;
    for await (const update of client.watchGame(id, { after: 0, views })) {
      if (update.kind === 'event') events.push(update.event);
      if (update.kind !== 'view') continue;
      expect(update.view.version).toBe(events.length);
      const moves = update.view.legalMoves.filter(({ n }) => views === 'decisions' || n > answered);
      if (moves.length === 0) continue;
      answered = moves[0]!.n;
      await client.sendMove(id, rng.pick(moves));
    }
    return events;
  }

  it('miss and repeat no event, and their players never stall and are never refused', async () => {
    const modes = fc.array(fc.constantFrom('decisions' as const, 'always' as const), {
      minLength: 2,
      maxLength: 4,
    });
    const cases = fc.record({
      ruleset: fc.constantFrom(...RULESETS),
      modes,
      percent: fc.integer({ min: 3, max: 20 }),
      seed: fc.nat(),
    });

    await fc.assert(
      fc.asyncProperty(fc.array(cases, { minLength: 4, maxLength: 4 }), async (games) => {
        const playing = games.map(async ({ ruleset, modes, percent, seed }) => {
          const { id, players } = await startGame(instances[0], { ruleset, seats: modes.length });
          const heard = await Promise.all(
            players.map((player, seat) =>
              playSeat(id, player, new Rng(`${seed} ${seat}`), percent / 100, modes[seat]!),
            ),
          );
          for (const [seat, player] of players.entries())
            expect(heard[seat]).toEqual(await player.events(id));
          expect(heard[0]!.at(-1).type).toBe('GameFinished');
        });
        await Promise.all(playing);
      }),
      { seed: 14, numRuns: 3, endOnFailure: true },
    );

    expect(totals.cuts).toBeGreaterThan(100);
    expect(totals.repeatedMoves).toBeGreaterThan(10);
  });
});
