import type { ReactNode } from 'react';
import { SignUpForm } from '../account/sign-up.js';

export function SignInFirst(): ReactNode {
  return (
    <>
      <p>First say who you are. You will then see what the app asks, and can refuse.</p>
      <SignUpForm submit="Continue" />
    </>
  );
}
