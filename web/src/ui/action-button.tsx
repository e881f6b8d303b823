import { type ReactNode, useState } from 'react';
import { useAction } from '../api/use-action.js';
import { t } from '../platform/words.js';
import { Dialog } from './dialog.js';
import { Failure } from './failure.js';

interface ActionButtonProps {
  action: () => Promise<unknown>;
  className?: string;
  /** For a screen reader, where several buttons have the same words. */
  label?: string;
  /** What cannot be undone. With it, the button asks first. */
  warning?: string;
  children: string;
}

export function ActionButton({ action, className, label, warning, children }: ActionButtonProps): ReactNode {
  const { busy, error, run } = useAction();
  const [asking, setAsking] = useState(false);
  const act = (): void => {
    setAsking(false);
    run(action);
  };
  return (
    <>
      <button
        type="button"
        className={className}
        aria-label={label}
        aria-disabled={busy}
        onClick={warning ? () => setAsking(true) : act}
      >
        {children}
      </button>
      <Failure error={error} />
      {asking && (
        <Dialog title={t('web.ui.sure', { action: children })} onClose={() => setAsking(false)}>
          <p>{warning}</p>
          <div className="row">
            <button type="button" className="primary" onClick={act}>
              {children}
            </button>
            <button type="button" onClick={() => setAsking(false)}>
              {t('web.ui.goBack')}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
