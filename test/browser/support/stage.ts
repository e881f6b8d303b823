import { useMailbox } from '../../support/mailbox.js';
import { TO_LOOPBACK } from '../../support/notices.js';
import { useServer } from '../../support/server.js';
import { type Stage, useBrowser } from './browser.js';

jest.setTimeout(300_000);

/** A server, its mailbox and a browser, which the suites of the enclosing `describe` share. */
export function useStage(): Stage {
  const mailbox = useMailbox(TO_LOOPBACK);
  const server = useServer({ env: mailbox.env });
  return { server, mailbox, visit: useBrowser(server) };
}
