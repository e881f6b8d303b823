import type { ReactNode } from 'react';
import { api, unwrap } from '../api/client.js';
import { MailLink } from './mail-link.js';

async function unsubscribe(code: string): Promise<string> {
  await unwrap(api.POST('/v1/unsubscriptions/{code}', { params: { path: { code } } }));
  return 'No more notices will be mailed to you. You can turn them on again in the settings.';
}

export function UnsubscribePage(): ReactNode {
  const explanation = 'Your games go on, and their clocks keep running.';
  return (
    <MailLink title="Stop notices by mail" explanation={explanation} button="Unsubscribe" act={unsubscribe} />
  );
}
