import type { ReactNode } from 'react';
import { t } from '../platform/words.js';
import { Dialog } from './dialog.js';

interface ConfirmationProps {
  /** The words of the button that was pressed. */
  action: string;
  onConfirm: () => void;
  onClose: () => void;
  /** What cannot be undone. */
  children: ReactNode;
}

/** Asks first. The second half of the double press that opened it is no answer. */
export function Confirmation({ action, onConfirm, onClose, children }: ConfirmationProps): ReactNode {
  return (
    <Dialog title={t('web.ui.sure', { action })} onClose={onClose}>
      {children}
      <div className="row">
        <button type="button" className="primary" onClick={({ detail }) => detail < 2 && onConfirm()}>
          {action}
        </button>
        <button type="button" onClick={onClose}>
          {t('web.ui.goBack')}
        </button>
      </div>
    </Dialog>
  );
}
