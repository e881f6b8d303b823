import type { ReactNode } from 'react';
import { api, unwrap } from '../api/client.js';
import { MailLink } from './mail-link.js';

async function confirm(code: string): Promise<string> {
  const { address } = await unwrap(api.POST('/v1/email-confirmations', { body: { code } }));
  return `${address ?? 'The address'} is confirmed.`;
}

export function ConfirmPage(): ReactNode {
  const explanation = 'You will be mailed when a game waits for you, and can sign in by mail.';
  return <MailLink title="Confirm your address" explanation={explanation} button="Confirm" act={confirm} />;
}
