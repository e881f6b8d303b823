import { type ReactNode, useRef, useState } from 'react';
import { Input } from './fields.js';

/** Plain HTTP has no `navigator.clipboard`, and the old command copies what is selected. */
async function copy(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else copies on plain HTTP
    return document.execCommand('copy');
  }
}

export function CopyField({ label, value }: { label: string; value: string }): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const onClick = async (): Promise<void> => {
    if (field.current && (await copy(field.current))) setCopied(value);
  };
  return (
    <div className="inline-form">
      <Input ref={field} label={label} className="code" readOnly value={value} onFocus={({ target }) => target.select()} />
      <button type="button" aria-live="polite" onClick={() => void onClick()}>
        {copied === value ? 'Copied' : 'Copy'}
      </button>
    </div>
  );
}
