import { TO_LOOPBACK } from '../../support/notices.js';
import { useServer } from '../../support/server.js';
import { TestClock } from '../../support/test-clock.js';
import { findingGames } from './suites/finding-games.js';
import { organising } from './suites/organising.js';
import { ratings } from './suites/ratings.js';
import { rounds } from './suites/rounds.js';

const server = useServer({ clock: new TestClock(), env: TO_LOOPBACK });

describe('ratings', () => ratings(server));
describe('finding a game', () => findingGames(server));
describe('organising a tournament', () => organising(server));
describe('a tournament', () => rounds(server));
