import type { ReactNode } from 'react';
import { useAction } from '../api/use-action.js';
import { Failure } from './failure.js';

export interface Entries {
  text(name: string): string;
  all(name: string): string[];
}

function entriesOf(form: HTMLFormElement): Entries {
  const data = new FormData(form);
  const all = (name: string): string[] => data.getAll(name).filter((value) => typeof value === 'string');
  return { all, text: (name) => all(name)[0]?.trim() ?? '' };
}

interface FormProps {
  submit: string;
  onSubmit: (entries: Entries, form: HTMLFormElement) => Promise<unknown>;
  /** Puts the button beside the fields. */
  inline?: boolean;
  quiet?: boolean;
  children?: ReactNode;
}

/** What was typed stays in the fields when the server refuses it. */
export function Form({ submit, onSubmit, inline = false, quiet = false, children }: FormProps): ReactNode {
  const { busy, error, run } = useAction();
  return (
    <form
      className={inline ? 'inline-form' : 'stack'}
      onSubmit={(event) => {
        const form = event.currentTarget;
        event.preventDefault();
        run(() => onSubmit(entriesOf(form), form));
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
