import { useServer } from '../support/server.js';
import { TestClock } from '../support/test-clock.js';
import { browsers } from './api/browsers.js';
import { deals } from './api/deals.js';
import { idempotency } from './api/idempotency.js';
import { lists } from './api/lists.js';
import { lobby } from './api/lobby.js';
import { manual } from './api/manual.js';
import { moves } from './api/moves.js';
import { nulls } from './api/nulls.js';
import { players } from './api/players.js';
import { races } from './api/races.js';
import { readme } from './api/readme.js';
import { rebuild } from './api/rebuild.js';
import { roomToGrow } from './api/room-to-grow.js';
import { visibility } from './api/visibility.js';

// The topics share one server, because starting it takes longer than most of them do.
const clock = new TestClock();
const server = useServer({ clock });

describe('the README', () => readme(server));
describe('the manual', () => manual(server));
describe('players', () => players(server));
describe('the lobby', () => lobby(server));
describe('visibility', () => visibility(server));
describe('arranged deals', () => deals(server));
describe('lists', () => lists(server, clock));
describe('moves', () => moves(server));
describe('a null with no meaning', () => nulls(server));
describe('the OpenAPI file as it is published', () => roomToGrow(server));
describe('races', () => races([server]));
describe('Idempotency-Key', () => idempotency(server, clock));
describe('browsers', () => browsers(server));
describe('makimono rebuild', () => rebuild(server));
