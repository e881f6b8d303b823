import { useServer } from '../../support/server.js';
import { TestClock } from '../../support/test-clock.js';
import { besideTheChain } from './table/beside-the-chain.js';
import { names } from './table/names.js';
import { offers } from './table/offers.js';

const server = useServer({ clock: new TestClock() });

describe('beside the chain', () => besideTheChain(server));
describe('an offer', () => offers(server));
describe('names that look alike', () => names(server));
