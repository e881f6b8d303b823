import type { Json } from '../support/api.js';
import { openApi } from '../support/contract.js';
import { apiBreaks } from './api-breaks.js';
import { releaseJson, RELEASES } from './releases.js';

it.each(RELEASES)('the API keeps all that release %s had', (release) => {
  expect(apiBreaks(releaseJson(release, 'openapi.json'), openApi)).toEqual([]);
});

/** The breaks that a change to today's document would be. */
function breaksOf(change: (schemas: Json, games: Json, paths: Json) => unknown) {
  const changed = JSON.parse(JSON.stringify(openApi));
  change(changed.components.schemas, changed.paths['/v1/games'], changed.paths);
  return apiBreaks(openApi, changed).join('\n');
}

type Change = Parameters<typeof breaksOf>[0];

it.each<[string, Change]>([
  ['route /v1/rulesets is gone', (_s, _games, paths) => delete paths['/v1/rulesets']],
  ['/v1/games get is gone', (_s, games) => delete games.get],
  ['has another operationId', (_s, games) => (games.get.operationId = 'lobby')],
  ['has stricter access', (_s, games) => (games.post['x-access'] = 'account')],
  ['header:Idempotency-Key is gone', (_s, games) => (games.post.parameters = [])],
  ['now requires query:', (_s, games) => (games.get.parameters[0].required = true)],
  ['post 201 is gone', (_s, games) => delete games.post.responses[201]],
  [
    'code invalid-terms is gone',
    (_s, games) =>
      delete games.post.responses[400].content['application/problem+json'].examples['invalid-terms'],
  ],
  ['CreateGame.deal is gone', (s) => delete s.CreateGame.properties.deal],
  ['CreateGame.entropy is now required', (s) => s.CreateGame.required.push('entropy')],
  ['CreateGame.seats has a tighter maximum', (s) => s.CreateGame.properties.seats.maximum--],
  ['CreateGame.deal[] has a tighter pattern', (s) => (s.CreateGame.properties.deal.items.pattern = '^a')],
  ['CreateGame.seats is no longer integer', (s) => (s.CreateGame.properties.seats.type = 'string')],
  ['BotLevel lost "strong"', (s) => s.BotLevel.enum.pop()],
  ['NewClock.capSeconds has a tighter minimum', (s) => s.NewClock.properties.capSeconds.minimum++],
  ['PickMove.type lost "pick"', (s) => s.KnownMove.oneOf.shift()],
  ['NinjitsuOptions.firstSeat is gone', (s) => delete s.NinjitsuOptions.properties.firstSeat],
  ['changed its default', (s) => (s.NinjanStandingOrder.properties.stack.default = 'poorest')],
  ['GameView.head is gone', (s) => delete s.GameView.properties.head],
  ['GameView.id can now be missing', (s) => s.GameView.required.shift()],
  ['GameView.version can now be null', (s) => (s.GameView.properties.version.type = ['integer', 'null'])],
  ['GameStatus lost "cancelled"', (s) => s.GameStatus.enum.pop()],
  ['NinjanTable.piles is gone', (s) => delete s.NinjanTable.properties.piles],
  ['GameCreatedEvent', (s) => s.KnownGameEvent.oneOf.shift()],
])('the check finds: %s', (expected, change) => {
  expect(breaksOf(change)).toContain(expected);
});

it('the check lets the API grow', () => {
  const grown = breaksOf((s, games, paths) => {
    paths['/v1/leagues'] = games;
    games.get.parameters.push({ name: 'league', in: 'query', schema: { type: 'string' } });
    s.CreateGame.properties.league = { type: 'string' };
    s.CreateGame.properties.seats.maximum++;
    s.CreateGame.required.pop();
    s.GameView.properties.league = { type: 'string' };
    s.GameView.required.push('league');
    s.GameStatus.enum.push('paused');
    s.KnownGameEvent.oneOf.push({ type: 'object', properties: { type: { const: 'GamePaused' } } });
  });
  expect(grown).toBe('');
});
