import { Component, type ReactNode } from 'react';
import { t } from '../platform/words.js';
import { Sheet } from '../ui/sheet.js';

/** Puts a way out in place of a blank page. */
export class CrashBarrier extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    if (!this.state.crashed) return this.props.children;
    return (
      <Sheet title={t('web.shell.crashed')}>
        <p>{t('web.shell.gamesSafe')}</p>
        <button className="primary" onClick={() => location.reload()}>
          {t('web.shell.reload')}
        </button>
      </Sheet>
    );
  }
}
