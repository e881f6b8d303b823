import { SECOND_MS } from '../../domain/time.js';
import { causeOf } from '../../infra/mail/failures.js';
import { senderOf } from '../../infra/mail/mailer.js';
import { Smtp } from '../../infra/mail/smtp.js';
import { localUrl, PublicUrl } from '../../infra/platform/public-url.js';
import type { Settings } from '../../infra/platform/settings.js';
import { type Finding, fix, note, ok } from './finding.js';

const PATIENCE_MS = 10 * SECOND_MS;

export async function checkMail(settings: Settings, to?: string): Promise<Finding> {
  if (!settings.SMTP_URL)
    return (to ? fix : note)('None is sent. Set SMTP_URL for notices and sign-in links.');
  const smtp = new Smtp(settings);
  const from = senderOf(settings, new PublicUrl(settings));
  const mail = { from, subject: 'A test from Makimono', text: 'The mail settings work.' };
  try {
    await (to ? smtp.send(to, mail) : smtp.verify());
  } catch (error) {
    return fix(causeOf(error));
  }
  const done = to
    ? `The mail server took a mail for ${to}.`
    : 'The mail server lets us in; --mail-to sends a test.';
  return settings.PUBLIC_URL?.startsWith('https:')
    ? ok(done)
    : note(`${done} One-click unsubscribing needs a PUBLIC_URL with https://.`);
}

/** What is wrong with the service at this address, if anything. */
async function faultAt(url: string): Promise<string | undefined> {
  try {
    const response = await fetch(`${url}/v1/server`, {
      redirect: 'manual',
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (!response.ok) return `answers ${response.status}`;
    return /"signUpCode\w*":/.test(await response.text()) ? undefined : 'answers, but not as Makimono does';
  } catch (error) {
    const { cause, name } = error as { cause?: NodeJS.ErrnoException; name: string };
    return `cannot be reached (${cause?.code ?? cause?.message ?? name})`;
  }
}

export async function checkPublicUrl({ PUBLIC_URL, HOST, PORT, SMTP_URL }: Settings): Promise<Finding> {
  const local = localUrl(HOST, PORT);
  if (!PUBLIC_URL)
    return (SMTP_URL ? fix : note)(`Links lead to ${local}. Set PUBLIC_URL to where players reach you.`);
  const fault = await faultAt(PUBLIC_URL);
  if (!fault) return ok(`${PUBLIC_URL} leads to Makimono.`);
  return fix(
    `${PUBLIC_URL} ${fault}. Start the server, and check that the name and any proxy lead to ${local}.`,
  );
}
