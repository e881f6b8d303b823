import { useServer } from '../../support/server.js';
import { clients } from './suites/clients.js';
import { endings } from './suites/endings.js';
import { following } from './suites/following.js';
import { requests } from './suites/requests.js';

const server = useServer();

describe('a request on the socket', () => requests(server));
describe('a followed game', () => following(server));
describe('makimono/client', () => clients(server));
describe('a socket', () => endings(server));
