import type { Json, Player } from '../../../support/api.js';
import { startGame } from '../../../support/games.js';
import type { TestServer } from '../../../support/server.js';

const tagged = ({ id, account }: Player) => `${account.name} #${id.slice(-4)}`;
const namesIn = ({ seats }: Json) => seats.map(({ name }: Json) => name);

export function names(server: TestServer) {
  async function table(...given: string[]) {
    const players = await Promise.all(given.map((name) => server.player(name)));
    return startGame(server, {}, players);
  }

  it.each([
    'Mirel',
    'Mi\u200brel',
    'mirel',
    'MireI',
    'Мirеl',
    'Ｍｉｒｅｌ',
    'M irel',
    'Mirel #3f2a',
    'rnirel',
  ])('get tags: Mirel and %j', async (name) => {
    const { id, players } = await table('Mirel', name, 'Mira');

    expect(namesIn(await players[0]!.view(id))).toEqual([tagged(players[0]!), tagged(players[1]!), 'Mira']);
  });

  it('get tags with the Arabic letters that look like Persian ones', async () => {
    const { id, players } = await table('علی کیا', 'علي كيا');

    expect(namesIn(await players[0]!.view(id))).toEqual(players.map(tagged));
  });

  it.each(['Casual bot 1', 'STRONG BOT 3', 'Erased player', 'Случайный бот 1'])(
    'get a tag for passing as the service’s own: %s',
    async (name) => {
      const { id, players } = await table('Aiko', name);

      expect(namesIn(await players[0]!.view(id))).toEqual(['Aiko', tagged(players[1]!)]);
    },
  );

  it('are told apart in the story, the chat, the lists and the record, after a change in mid-game too', async () => {
    const { id, players } = await table('Mirel', 'Ben');
    const [real, other] = players as [Player, Player];
    await other.ok('PATCH', '/v1/me', { name: 'Mirel' });
    const [first, second] = [tagged(real), `Mirel #${other.id.slice(-4)}`];

    const said = await other.ok('POST', `/v1/games/${id}/messages`, { text: 'I give up' });
    await other.resign(id);

    expect((await real.events(id)).filter(({ type }) => type === 'SeatLeft')).toMatchObject([
      { text: `${second} resigns.` },
    ]);
    expect([said.name, (await real.ok('GET', `/v1/games/${id}/messages`)).items[0].name]).toEqual([
      second,
      second,
    ]);
    expect(namesIn((await real.ok('GET', '/v1/me/games')).items[0])).toEqual([first, second]);
    expect((await real.ok('GET', `/v1/games/${id}/record`)).players.map(({ name }: Json) => name)).toEqual([
      first,
      second,
    ]);
  });
}
