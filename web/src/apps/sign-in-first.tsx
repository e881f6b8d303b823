import type { ReactNode } from 'react';
import { SignUpForm } from '../account/sign-up.js';
import { t } from '../platform/words.js';

export function SignInFirst(): ReactNode {
  return (
    <>
      <p>{t('web.apps.whoFirst')}</p>
      <SignUpForm submit={t('web.common.continue')} />
    </>
  );
}
