import { useServer, useTwoInstances } from '../../support/server.js';
import { describeWithPostgres } from '../../support/store.js';
import { TestClock } from '../../support/test-clock.js';
import { feed, feedOverInstances } from './following/feed.js';
import { listOrders } from './following/list-orders.js';
import { myStream, myStreamOverInstances } from './following/my-stream.js';
import { shownExtras } from './following/shown-extras.js';
import { waitingOverInstances, waitingRequests } from './following/waiting-requests.js';

describe('on one instance', () => {
  const clock = new TestClock();
  const server = useServer({ clock });

  describe('a list', () => listOrders(server, clock));
  describe('the feed', () => feed(server));
  describe('my stream', () => myStream(server));
  describe('a game', () => shownExtras(server));
  describe('a waiting request', () => waitingRequests(server));
});

describeWithPostgres('on two instances', () => {
  const clock = new TestClock();
  const instances = useTwoInstances({ clock });

  describe('a waiting request', () => waitingOverInstances(instances));
  describe('my stream', () => myStreamOverInstances(instances));
  describe('the feed', () => feedOverInstances(instances, clock));
});
