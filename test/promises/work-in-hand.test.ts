import type { Json } from '../support/api.js';
import { eventually } from '../support/eventually.js';
import { play } from '../support/games.js';
import { useMailbox } from '../support/mailbox.js';
import { deliveriesOf, TO_LOOPBACK, verified } from '../support/notices.js';
import { type Endpoint, useReceiver } from '../support/receiver.js';
import { TestServer } from '../support/server.js';
import { createStore } from '../support/store.js';
import { SECOND, TestClock } from '../support/test-clock.js';
import { ReleasedClient } from './released-client.js';
import { asServedBy, extended, releaseJson, RELEASES } from './releases.js';
import { STORED_FORMS } from './stored-forms.js';

const newEndpoint = useReceiver();

describe.each(RELEASES)('what release %s had in hand when it was killed', (release) => {
  const saved = releaseJson(extended(release), 'answers.json');
  const client = new ReleasedClient(release);
  const channels = Object.values<Json>(saved.channels);
  const pending = channels
    .flatMap((channel) =>
      (
        saved.answers.find(({ path }: Json) => path === `/v1/me/channels/${channel.id}/deliveries`)?.answer
          .items ?? []
      )
        .filter(({ status }: Json) => status === 'pending')
        .map((delivery: Json) => ({ ...delivery, channel })),
    )
    .sort((a, b) => a.nextAttemptAt.localeCompare(b.nextAttemptAt));

  describe.each(STORED_FORMS)('from its %s', (_what, load) => {
    const mailbox = useMailbox();
    const clock = new TestClock();
    clock.now = Date.parse(saved.savedAt);
    const server = new TestServer({ clock, env: mailbox.env });
    const players = saved.players.map((account: Json) => client.player(server, account));
    const tableOf = ({ id, seats }: Json) => ({
      id,
      players: seats.map((player: number) => players[player]),
    });
    const endpoints = new Map<string, Endpoint>();

    /** A few seconds pass, for a game to settle or a channel to rest, but too few for a lease to run out. */
    function untilDelivered(channel: Json, delivery: object) {
      const latest = clock.now + 10 * SECOND;
      return eventually(async () => {
        await clock.advance(clock.now < latest ? SECOND : 0);
        expect(await deliveriesOf(players[channel.owner], channel)).toContainEqual(
          expect.objectContaining({ ...delivery, status: 'delivered' }),
        );
      });
    }

    // The stored channels name a port that is no longer ours, so loopback stays forbidden for now.
    beforeAll(async () => {
      await load(extended(release), (server.store = await createStore(undefined, { distributed: false })));
      await server.start();
    });
    afterAll(() => server.dispose());

    it('gets the same answers, which may have gained fields', async () => {
      for (const { path, player, answer } of saved.answers) {
        const asker = players[player] ?? client.player(server);
        expect({ path, answer: await asker.ok('GET', path) }).toMatchObject({
          path,
          answer: asServedBy(server.url, answer),
        });
      }
    });

    it('announces the game that was left in the outbox', async () => {
      for (const { id } of channels) {
        endpoints.set(id, newEndpoint());
        await server.sql('UPDATE channels SET url = $2 WHERE id = $1 AND url IS NOT NULL', [
          id,
          endpoints.get(id)!.url,
        ]);
      }
      await server.stop();
      await server.start(TO_LOOPBACK);
      const channel = saved.channels.unannounced;
      await untilDelivered(channel, { type: 'game.ended' });

      expect(endpoints.get(channel.id)!.bodies).toMatchObject([
        { type: 'game.ended', data: { game: { id: saved.games.unannounced.id } } },
      ]);
    });

    it('sends each pending notice once, when it is due, under its id and secret', async () => {
      expect(pending.length).toBeGreaterThan(8);
      for (const { id, type, gameId, nextAttemptAt, channel } of pending) {
        const wait = Date.parse(nextAttemptAt) - clock.now;
        if (wait > 0) await clock.advance(wait);
        await untilDelivered(channel, { id });

        const { received } = endpoints.get(channel.id)!;
        if (channel.address) {
          expect(mailbox.to(channel.address).filter(({ messageId }) => messageId.includes(id))).toHaveLength(
            1,
          );
        } else if (channel.secret) {
          const sent = received.filter(({ headers }) => headers['webhook-id'] === id);
          expect(sent).toHaveLength(1);
          const notice = verified(sent[0]!, channel.secret, clock.now);
          expect(notice).toMatchObject({ type, data: { game: { id: gameId } } });
          client.contract.holdToSchema('Notice', notice);
        } else {
          expect(received.filter(({ text }) => text.includes(gameId))).toHaveLength(1);
        }
      }
      expect(endpoints.get(saved.channels.gone.id)!.received).toEqual([]);
    });

    it('plays every game to its end, and the release’s verifier accepts them all', async () => {
      const { second, offered, trap } = saved.games;
      const guest = second.seats.find((player: number) => !offered.seats.includes(player));
      expect(await players[guest].ok('POST', `/v1/games/${second.id}/rematch`, {})).toMatchObject({
        id: offered.id,
      });
      expect((await players[0].view(trap.id)).table.effects.at(-1).ability).toBe('trap');
      const tables = Object.values({
        ...saved.games,
        offered: { ...offered, seats: [...offered.seats, guest] },
      }).map(tableOf);
      // A standing order moves by itself, and would race with this test for the same decision.
      await players[saved.games.holiday.seats[1]].ok(
        'DELETE',
        `/v1/games/${saved.games.holiday.id}/standing-order`,
      );
      for (const table of tables) expect((await play(table)).status).toBe('finished');

      await client.expectAccepted(tables);
      expect(await server.cli('audit')).toMatchObject({
        code: 0,
        stdout: expect.stringContaining('all is well'),
      });
    });
  });
});
