import addFormats from 'ajv-formats';
import Ajv from 'ajv/dist/2020.js';
import type { Json } from '../../support/api.js';
import { holdToSchema, openApi } from '../../support/contract.js';
import { startGame } from '../../support/games.js';
import type { TestServer } from '../../support/server.js';

const PATHS = { GameView: '', EventPage: '/events', CardList: '/cards' };

type Growth = [what: string, schema: keyof typeof PATHS, change: (answer: Json) => unknown];

const GROWTHS: Growth[] = [
  ['an option', 'GameView', (view) => (view.options.handicap = 2)],
  ['a field of the clock', 'GameView', (view) => (view.clock.delaySeconds = 2)],
  ['a status', 'GameView', (view) => (view.status = 'paused')],
  ['a way to be cancelled', 'GameView', (view) => (view.cancellation = 'flooded')],
  ['a move', 'GameView', (view) => view.legalMoves.push({ type: 'bid', bid: 3, n: 1, label: 'Bid 3' })],
  ['a game', 'GameView', (view) => (view.table = { ruleset: 'go', stones: [] })],
  [
    'an event',
    'EventPage',
    ({ items }) => items.push({ ...items[1], type: 'SeatBowed', data: { depth: 1 } }),
  ],
  ['an actor', 'EventPage', ({ items }) => (items[0].cause.by = 'referee')],
  ['a field of a deck', 'EventPage', ({ items }) => (items[0].data.decks[0].cards[0].art = 'a.png')],
  ['a verb', 'CardList', ({ items }) => (items[0].action = [{ do: 'juggle', count: 3 }])],
  ['a count', 'CardList', ({ items }) => (items[0].action = [{ do: 'reveal', count: 'third' }])],
];

export function roomToGrow(server: TestServer) {
  const ajv = addFormats(new Ajv({ strict: false, inlineRefs: false, code: { optimize: false } }));
  const fits = (name: string, value: Json) => ajv.validate(`openapi#/components/schemas/${name}`, value);
  const texts: Record<string, string> = {};
  const answer = (name: string): Json => JSON.parse(texts[name]!);

  beforeAll(async () => {
    ajv.addSchema({ components: { schemas: openApi.components.schemas } }, 'openapi');
    const clock = { startSeconds: 900, incrementSeconds: 0, capSeconds: 900, onTimeout: 'forfeit' };
    const { id, players } = await startGame(server, {
      ruleset: 'ninjitsu',
      options: { firstSeat: 0 },
      clock,
    });
    for (const [name, path] of Object.entries(PATHS))
      texts[name] = (await players[0]!.get(`/v1/games/${id}${path}`)).text;
  });

  it.each(GROWTHS)('takes %s from a later release, which no other test would', (_, name, change) => {
    const grown = answer(name);
    change(grown);

    expect([fits(name, answer(name)), fits(name, grown)]).toEqual([true, true]);
    expect(() => holdToSchema(name, grown)).toThrow('Not a valid');
  });

  it('still refuses a known event with wrong data, and a request with an unknown field or word', () => {
    const page = answer('EventPage');
    page.items[1].data.seat = 'first';

    expect(fits('EventPage', page)).toBe(false);
    expect(fits('TakeSeat', { bot: 'casual', colour: 'red' })).toBe(false);
    expect(fits('TakeSeat', { bot: 'perfect' })).toBe(false);
  });

  it('has every legal move among the moves, also one of a later release', () => {
    const legal = [...answer('GameView').legalMoves, { type: 'bid', bid: 3, n: 1, label: 'Bid 3' }];

    expect(legal.filter((move) => !fits('Move', move))).toEqual([]);
    expect(openApi.components.schemas.Move.anyOf).toContainEqual(
      expect.objectContaining({ $ref: '#/components/schemas/LegalMove' }),
    );
  });

  it('has one object for the options of all games, and no default that a model could add to another game', () => {
    const { properties } = openApi.components.schemas.GameOptions;

    expect(Object.keys(properties)).toEqual(expect.arrayContaining(Object.keys(answer('GameView').options)));
    expect(Object.values<Json>(properties).filter((field) => 'default' in field)).toEqual([]);
  });
}
