import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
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
          <Link href="/">Go to your games</Link>
        </>
      ) : code ? (
        <>
          <p>{explanation}</p>
          <ActionButton className="primary" action={async () => setOutcome(await act(code))}>
            {button}
          </ActionButton>
        </>
      ) : (
        <p className="failure">
          This link has lost its end. Copy the whole of it from the mail, with the part after #.
        </p>
      )}
    </Sheet>
  );
}
