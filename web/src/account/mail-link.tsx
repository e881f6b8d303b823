import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { t } from '../platform/words.js';
import { ActionButton } from '../ui/action-button.js';
import { Sheet } from '../ui/sheet.js';
import { useLinkCode } from './use-link-code.js';

interface MailLinkProps {
  title: string;
  explanation: string;
  button: string;
  /** Resolves with what to tell the reader. */
  act: (code: string) => Promise<string>;
}

/** Mail scanners open links, so nothing happens until the button is pressed. */
export function MailLink({ title, explanation, button, act }: MailLinkProps): ReactNode {
  const code = useLinkCode();
  const [outcome, setOutcome] = useState<string>();
  return (
    <Sheet title={title}>
      {outcome !== undefined ? (
        <>
          <p className="notice" role="status">
            {outcome}
          </p>
          <Link href="/">{t('web.account.toGames')}</Link>
        </>
      ) : code ? (
        <>
          <p>{explanation}</p>
          <ActionButton className="primary" action={async () => setOutcome(await act(code))}>
            {button}
          </ActionButton>
        </>
      ) : (
        <p className="failure">{t('web.account.linkCut')}</p>
      )}
    </Sheet>
  );
}
