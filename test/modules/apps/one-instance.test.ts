import { TO_LOOPBACK } from '../../support/notices.js';
import { useServer } from '../../support/server.js';
import { TestClock } from '../../support/test-clock.js';
import { appStream } from './suites/app-stream.js';
import { chatBot } from './suites/chat-bot.js';
import { codeGrant } from './suites/code-grant.js';
import { consents } from './suites/consents.js';
import { deviceGrant } from './suites/device-grant.js';
import { notices } from './suites/notices.js';
import { openidClient } from './suites/openid-client.js';
import { ownTokens } from './suites/own-tokens.js';
import { registering } from './suites/registering.js';
import { tokens } from './suites/tokens.js';

const clock = new TestClock();
const server = useServer({ clock, env: TO_LOOPBACK });

describe('an app', () => registering(server));
describe('openid-client, given only the URL', () => openidClient(server));
describe('the code grant', () => codeGrant(server, clock));
describe('the device grant', () => deviceGrant(server, clock));
describe('an app’s tokens', () => tokens(server, clock));
describe('a player’s own token', () => ownTokens(server, clock));
describe('a consent', () => consents(server));
describe('notices', () => notices(server, clock));
describe('an app’s stream', () => appStream(server, clock));
describe('examples/chat-bot.js', () => chatBot(server, clock));
