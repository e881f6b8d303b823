import type { ReactNode } from 'react';
import { RecoveryNote } from '../account/recovery-note.js';
import { SignInLink } from '../account/sign-in-link.js';
import { api, unwrap } from '../api/client.js';
import type { Schemas } from '../api/types.js';
import { useAction } from '../api/use-action.js';
import { rich, say, t } from '../platform/words.js';
import { Failure } from '../ui/failure.js';
import { powersOf } from './scope-words.js';

export interface Answer {
  readonly agreed: boolean;
  readonly redirectTo: string | null;
}

interface QuestionProps {
  request: Schemas['AppRequest'];
  asked: Schemas['ConsentPreview'];
  playerName: string;
  onAnswered: (answer: Answer) => void;
  /** How to tell that the request is the player's own. */
  children: ReactNode;
}

/** Shows what an app asks, and sends the player's answer. */
export function Question({
  request: body,
  asked,
  playerName,
  onAnswered,
  children,
}: QuestionProps): ReactNode {
  const { busy, error, run } = useAction();
  const answer = (agreed: boolean): void =>
    run(async () => {
      const { redirectTo } = await (agreed
        ? unwrap(api.POST('/v1/me/consents', { body }))
        : unwrap(api.POST('/v1/me/consent-refusals', { body })));
      onAnswered({ agreed, redirectTo });
    });
  return (
    <>
      <p>{rich(say('web.apps.asks', { app: asked.name, owner: asked.ownerName }))}</p>
      <ul className="bullets">
        {powersOf(asked.scopes).map((power) => (
          <li key={power}>{power}</li>
        ))}
      </ul>
      <p className="muted">{t('web.apps.limits')}</p>
      <p className="notice">
        {t('web.apps.anyone')} {children}
      </p>
      <div className="row">
        <button type="button" className="primary" aria-disabled={busy} onClick={() => answer(true)}>
          {t('web.apps.allow')}
        </button>
        <button type="button" aria-disabled={busy} onClick={() => answer(false)}>
          {t('web.apps.refuse')}
        </button>
      </div>
      <Failure error={error} />
      <small>
        {rich(say('web.apps.answeringAs', { name: playerName }), {
          link: (words) => <SignInLink>{words}</SignInLink>,
        })}
      </small>
      <RecoveryNote />
    </>
  );
}
