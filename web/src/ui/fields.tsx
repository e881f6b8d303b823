import { type ComponentProps, type ReactNode, useId, useState } from 'react';

interface Labelled {
  label: string;
  hint?: ReactNode;
}

type ControlProps = { id: string; 'aria-describedby': string | undefined };

function Field({
  label,
  hint,
  control,
}: Labelled & { control: (props: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  const hintId = hint ? `${id}-hint` : undefined;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {control({ id, 'aria-describedby': hintId })}
      {hint && <small id={hintId}>{hint}</small>}
    </div>
  );
}

export function Input({ label, hint, ...input }: Labelled & ComponentProps<'input'>): ReactNode {
  return <Field label={label} hint={hint} control={(ids) => <input dir="auto" {...ids} {...input} />} />;
}

/** Follows what the server has, which another device may change, for as long as nothing else is typed. */
export function StoredInput({
  stored,
  ...input
}: Labelled & ComponentProps<'input'> & { stored: string }): ReactNode {
  const [typed, setTyped] = useState<string>();
  const [before, setBefore] = useState(stored);
  if (stored !== before) {
    setBefore(stored);
    if (typed?.trim() === stored || typed === before) setTyped(undefined);
  }
  return <Input {...input} value={typed ?? stored} onChange={({ target }) => setTyped(target.value)} />;
}

export function TextArea({ label, hint, ...area }: Labelled & ComponentProps<'textarea'>): ReactNode {
  return <Field label={label} hint={hint} control={(ids) => <textarea dir="auto" {...ids} {...area} />} />;
}

/** Pairs of a value and its words. */
export type Options<Value> = readonly (readonly [Value, string])[];

interface ChoiceProps<Value> extends Labelled {
  options: Options<Value>;
  value: Value;
  onChange: (value: Value) => void;
}

export function Select<Value extends string>({
  label,
  hint,
  options,
  value,
  onChange,
}: ChoiceProps<Value>): ReactNode {
  const control = (ids: ControlProps): ReactNode => (
    <select {...ids} value={value} onChange={({ target }) => onChange(target.value as Value)}>
      {options.map(([option, words]) => (
        <option key={option} value={option}>
          {words}
        </option>
      ))}
    </select>
  );
  return <Field label={label} hint={hint} control={control} />;
}

/** Radio buttons that look like a row of keys. */
export function Choice<Value extends string | number>({
  label,
  hint,
  options,
  value,
  onChange,
}: ChoiceProps<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className="field">
      <legend>{label}</legend>
      <div className="choice">
        {options.map(([option, words]) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {words}
          </label>
        ))}
      </div>
      {hint && <small>{hint}</small>}
    </fieldset>
  );
}

export function Checkbox({ children, ...input }: ComponentProps<'input'>): ReactNode {
  return (
    <label className="checkbox">
      <input type="checkbox" {...input} />
      <span>{children}</span>
    </label>
  );
}

interface FileButtonProps {
  accept: string;
  onFile: (file: File) => void;
  children: ReactNode;
}

export function FileButton({ accept, onFile, children }: FileButtonProps): ReactNode {
  return (
    <label className="button">
      {children}
      <input
        type="file"
        className="unseen"
        accept={accept}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // So that the same file can be chosen again, once it is mended.
          target.value = '';
        }}
      />
    </label>
  );
}
