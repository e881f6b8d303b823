import { useServer } from '../support/server.js';
import { TestClock } from '../support/test-clock.js';
import { access } from './every-route/access.js';
import { badInput } from './every-route/bad-input.js';
import { brokenHttp } from './every-route/broken-http.js';
import { secrecy } from './every-route/secrecy.js';

// These walk the committed OpenAPI file, so a new route is tested without being named here.
const server = useServer({ clock: new TestClock(), env: { LOG_LEVEL: 'debug' } });

describe('access', () => access(server));
describe('bad input', () => badInput(server));
describe('broken HTTP', () => brokenHttp(server));
describe('secrecy', () => secrecy(server));
