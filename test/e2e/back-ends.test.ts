import { useServer } from '../support/server.js';
import { BACKENDS } from '../support/store.js';
import { crashes } from './back-ends/crashes.js';
import { schema } from './back-ends/schema.js';
import { wholeGames } from './back-ends/whole-games.js';

describe.each(BACKENDS)('on %s', (backend) => {
  const server = useServer({ backend });

  describe('the migrations', () => schema(server));
  describe('a client that knows no rules', () => wholeGames(server));
  describe('a crash', () => crashes(server));
});
