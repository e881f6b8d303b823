import { type ReactNode, useId, useRef, useState } from 'react';
import { t } from '../platform/words.js';

/** Plain HTTP has no `navigator.clipboard`, and the old command copies what is selected. */
async function copy(text: HTMLElement): Promise<boolean> {
  getSelection()?.selectAllChildren(text);
  try {
    await navigator.clipboard.writeText(text.textContent);
    return true;
  } catch {
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else copies on plain HTTP
    return document.execCommand('copy');
  }
}

export function CopyField({ label, value }: { label: string; value: string }): ReactNode {
  const labelId = useId();
  const text = useRef<HTMLElement>(null);
  const [copied, setCopied] = useState<string>();
  const onClick = async (): Promise<void> => {
    if (text.current && (await copy(text.current))) setCopied(value);
  };
  return (
    <div className="field copy-field" role="group" aria-labelledby={labelId}>
      <span id={labelId} className="label">
        {label}
      </span>
      <div className="row spread">
        <code ref={text}>{value}</code>
        <button type="button" aria-live="polite" onClick={() => void onClick()}>
          {copied === value ? t('web.ui.copied') : t('web.ui.copy')}
        </button>
      </div>
    </div>
  );
}
