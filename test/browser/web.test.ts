import { useMailbox } from '../support/mailbox.js';
import { TO_LOOPBACK } from '../support/notices.js';
import { useServer } from '../support/server.js';
import { accounts } from './suites/accounts.js';
import { loading } from './suites/loading.js';
import { replays } from './suites/replay.js';
import { screens } from './suites/screens.js';
import { serving } from './suites/serving.js';
import { table } from './suites/table.js';
import { wholeGames } from './suites/whole-games.js';
import { describeInBrowser, useBrowser } from './support/browser.js';

jest.setTimeout(300_000);

// One file, since a server and a browser take longer to start than most of these suites take to run.
describe('the browser client', () => {
  const mailbox = useMailbox(TO_LOOPBACK);
  const server = useServer({ env: mailbox.env });

  describe('serving', () => serving(server));

  describeInBrowser('in Chromium', () => {
    const stage = { server, mailbox, visit: useBrowser(server) };

    describe('loading', () => loading(stage));
    describe('every screen, with five seats and awkward names', () => screens(stage));
    describe('the table', () => table(stage));
    describe('replays and fairness', () => replays(stage));
    describe('accounts and notices', () => accounts(stage));
    describe('whole games', () => wholeGames(stage));
  });
});
