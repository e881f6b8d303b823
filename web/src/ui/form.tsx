import type { ReactNode } from 'react';
import { useAction } from '../api/use-action.js';
import { typedCode, typedNumber } from '../platform/typed.js';
import { Failure } from './failure.js';

export interface Entries {
  text(name: string): string;
  /** With plain digits, whichever were typed. */
  code(name: string): string;
  number(name: string): number;
  all(name: string): string[];
}

function entriesOf(form: HTMLFormElement): Entries {
  const data = new FormData(form);
  const all = (name: string): string[] => data.getAll(name).filter((value) => typeof value === 'string');
  const text = (name: string): string => all(name)[0]?.trim() ?? '';
  return { all, text, code: (name) => typedCode(text(name)), number: (name) => typedNumber(text(name)) };
}

interface FormProps {
  submit: string;
  onSubmit: (entries: Entries) => Promise<unknown>;
  /** Empties the fields afterwards, but for any in which the player has typed on. */
  clears?: boolean;
  /** Puts the button beside the fields. */
  inline?: boolean;
  quiet?: boolean;
  children?: ReactNode;
}

/** What was typed stays in the fields when the server refuses it. */
export function Form({
  submit,
  onSubmit,
  clears = false,
  inline = false,
  quiet = false,
  children,
}: FormProps): ReactNode {
  const { busy, error, run } = useAction();
  return (
    <form
      className={inline ? 'inline-form' : 'stack'}
      onSubmit={(event) => {
        const form = event.currentTarget;
        event.preventDefault();
        const sent = [...form.querySelectorAll('input')].map((input) => [input, input.value] as const);
        run(async () => {
          await onSubmit(entriesOf(form));
          for (const [input, value] of sent) if (clears && input.value === value) input.value = '';
        });
      }}
    >
      {children}
      <button className={quiet ? undefined : 'primary'} aria-disabled={busy}>
        {submit}
      </button>
      <Failure error={error} />
    </form>
  );
}
