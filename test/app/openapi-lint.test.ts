import { RULES } from '../../scripts/checks/openapi-rules.js';
import { BETTER_NAMES } from '../../src/app/openapi/better-names.js';
import type { Json } from '../support/api.js';
import { openApi } from '../support/contract.js';

const ref = (name: string) => ({ $ref: `#/components/schemas/${name}` });

type Change = (schemas: Json, paths: Json) => unknown;

const FAULTS: [rule: keyof typeof RULES, message: string, change: Change][] = [
  ['named', 'Seat.mood is an enum', (s) => (s.Seat.properties.mood = { type: 'string', enum: ['calm'] })],
  ['named', 'Deck.cards[] is an enum or object', (s) => (s.Deck.properties.cards.items = { type: 'object' })],
  [
    'named',
    'parameter tone is an enum',
    (_s, paths) => paths['/v1/games'].get.parameters.push({ name: 'tone', schema: { enum: ['dark'] } }),
  ],
  ['named', 'Seat needs its name as its `title`', (s) => delete s.Seat.title],
  ['named', 'Occupant, which is not there', (s) => delete s.Occupant],
  ['plain-names', 'Kind3 is no name', (s) => (s.Kind3 = s.BotLevel)],
  ['plain-names', 'Skill is only a second name', (s) => (s.Skill = ref('BotLevel'))],
  ['plain-names', 'Botlevel and BotLevel', (s) => (s.Botlevel = s.BotLevel)],
  [
    'no-constant-members',
    'NinjitsuMoveStep.count has a constant',
    (s) => (s.NinjitsuMoveStep.properties.count.anyOf[1] = { const: 'all' }),
  ],
  ['unions-told-apart', 'KnownTable needs a discriminator', (s) => delete s.KnownTable.discriminator],
  [
    'unions-told-apart',
    'KnownMove needs a discriminator',
    (s) => delete s.KnownMove.discriminator.mapping.pick,
  ],
  [
    'unions-told-apart',
    'GameOptions has members that cannot be told apart',
    (s) => (s.GameOptions = { anyOf: [ref('NinjanOptions'), ref('NinjitsuOptions')] }),
  ],
  ['answers-open', 'Clock is closed', (s) => (s.Clock.additionalProperties = false)],
  ['answers-open', 'NoticeGame is closed', (s) => (s.NoticeGame.additionalProperties = false)],
  [
    'room-to-grow',
    'GameView.status is in an answer',
    (s) => (s.GameView.properties.status = ref('GameStatus')),
  ],
  ['room-to-grow', 'that KnownGameEvent may gain', (s) => s.GameEvent.anyOf.pop()],
  ['examples', 'The body of createPlayer needs', (s) => delete s.CreatePlayer.examples],
  ['examples', 'An example of Player does not fit', (s) => (s.Player.examples[0].id = 7)],
];

it.each(FAULTS)('the rule %s finds: %s', (rule, message, change) => {
  const changed = JSON.parse(JSON.stringify(openApi));
  change(changed.components.schemas, changed.paths);

  expect([...RULES[rule](changed)]).toContainEqual(expect.stringContaining(message));
});

it.each(Object.entries(RULES))(
  'the OpenAPI file keeps the rule %s, which is shown to find faults',
  (name, rule) => {
    expect([...rule(openApi)]).toEqual([]);
    expect(FAULTS.map(([tried]) => tried)).toContain(name);
  },
);

it('every better name is in use', () => {
  expect(Object.values(BETTER_NAMES).filter((name) => !(name in openApi.components.schemas))).toEqual([]);
});
