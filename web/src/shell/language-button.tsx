import { type ReactNode, useState } from 'react';
import { LanguageChoice } from '../account/language-choice.js';
import { t } from '../platform/words.js';
import { Dialog } from '../ui/dialog.js';
import { Icon } from '../ui/icon.js';

/** A globe, which can be found by someone who cannot read the page. */
export function LanguageButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button className="plain" aria-label={t('web.language.title')} onClick={() => setOpen(true)}>
        <Icon name="globe" />
      </button>
      {isOpen && (
        <Dialog title={t('web.language.title')} onClose={() => setOpen(false)}>
          <LanguageChoice />
        </Dialog>
      )}
    </>
  );
}
