import { TO_LOOPBACK } from '../../support/notices.js';
import { useServer } from '../../support/server.js';
import { TestClock } from '../../support/test-clock.js';
import { push } from './suites/push.js';
import { topics } from './suites/topics.js';

const server = useServer({ clock: new TestClock(), env: TO_LOOPBACK });
afterEach(() => server.sql('DELETE FROM channels'));

describe('push', () => push(server));
describe('a notice', () => topics(server));
