import type { ReactNode } from 'react';
import { useAction } from '../api/use-action.js';
import { language, LANGUAGE_FACTS, LANGUAGES } from '../platform/language.js';
import { rich, say, t } from '../platform/words.js';
import { Failure } from '../ui/failure.js';
import { chooseLanguage } from './account-language.js';

/** Buttons, since the arrow keys would choose each radio button that they pass, and choosing reloads. */
export function LanguageChoice(): ReactNode {
  const { busy, error, run } = useAction();
  return (
    <>
      <div className="row">
        {LANGUAGES.map((each) => (
          <button
            key={each}
            type="button"
            lang={each}
            className={each === language ? 'primary' : undefined}
            aria-pressed={each === language}
            aria-disabled={busy}
            onClick={() => run(() => chooseLanguage(each))}
          >
            {LANGUAGE_FACTS[each].name}
          </button>
        ))}
      </div>
      <Failure error={error} />
      <small>{t('web.language.kept')}</small>
      <small>{rich(say('web.language.modelMade'))}</small>
    </>
  );
}
