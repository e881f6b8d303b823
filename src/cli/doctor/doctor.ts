import { OperatorError } from '../../infra/platform/operator-error.js';
import type { Settings } from '../../infra/platform/settings.js';
import { loadSettings } from '../env-file.js';
import { type Finding, fix, note, ok } from './finding.js';
import { checkMail, checkPublicUrl } from './outside.js';
import { checkStorage } from './storage.js';

function checkSettings({
  PUBLIC_URL,
  TRUSTED_PROXIES,
  RATE_LIMITS,
  ALLOW_PRIVATE_WEBHOOKS,
  SIGN_UP_CODE,
}: Settings): Finding {
  if (PUBLIC_URL?.startsWith('https:') && !TRUSTED_PROXIES) {
    return fix('A proxy serves PUBLIC_URL, so all players share its address’s limits. Set TRUSTED_PROXIES.');
  }
  if (ALLOW_PRIVATE_WEBHOOKS && !SIGN_UP_CODE) {
    return note(
      'Anyone who signs up can post to your network. Set SIGN_UP_CODE, or unset ALLOW_PRIVATE_WEBHOOKS.',
    );
  }
  return RATE_LIMITS
    ? ok('All are valid.')
    : note('Nobody’s use is limited. Unset RATE_LIMITS after a load test.');
}

function print(findings: Record<string, Finding>): void {
  for (const [subject, { verdict, text }] of Object.entries(findings)) {
    console.log(`${verdict.padEnd(6)}${subject.padEnd(12)}${text}`);
    if (verdict === 'fix') process.exitCode = 1;
  }
}

/** `makimono doctor`. It makes no database and migrates none. */
export async function doctor(mailTo?: string): Promise<void> {
  const warnings: string[] = [];
  let settings: Settings;
  try {
    settings = loadSettings((warning) => warnings.push(warning));
  } catch (error) {
    if (!(error instanceof OperatorError)) throw error;
    print({ settings: fix(`${error.message} The other checks wait for this.`) });
    return;
  }
  print({ settings: warnings.length > 0 ? fix(warnings.join(' ')) : checkSettings(settings) });
  print(await checkStorage(settings));
  print({ mail: await checkMail(settings, mailTo) });
  print({ 'public URL': await checkPublicUrl(settings) });
}
