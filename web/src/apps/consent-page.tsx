import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../api/client.js';
import { session } from '../api/session.js';
import { ONCE, useFetched } from '../api/use-fetched.js';
import { useStore } from '../platform/store.js';
import { rich, say, t } from '../platform/words.js';
import { Failure, Loading } from '../ui/failure.js';
import { Sheet } from '../ui/sheet.js';
import { type Answer, Question } from './question.js';
import { SignInFirst } from './sign-in-first.js';

/** A phone app's address has a scheme of its own, and any host in it is of the app's choosing. */
function destinationOf(redirectUri: string): string {
  const { protocol, host } = new URL(redirectUri);
  return protocol.includes('.') ? protocol.slice(0, -1) : host;
}

function Request({ playerName }: { playerName: string }): ReactNode {
  const request = { authorizationRequest: location.search || '?' };
  const { data: asked, error } = useFetched(
    ['consent-preview', request],
    () => unwrap(api.POST('/v1/me/consent-previews', { body: request })),
    ONCE,
  );
  const [wayBack, setWayBack] = useState<string>();
  const leave = ({ redirectTo }: Answer): void => {
    if (!redirectTo) return;
    setWayBack(redirectTo);
    location.replace(redirectTo);
  };
  if (wayBack) {
    // A browser may open another program only from a press.
    return (
      <p role="status">
        {rich(say('web.apps.answered'), { link: (words) => <a href={wayBack}>{words}</a> })}
      </p>
    );
  }
  if (error) {
    return (
      <>
        <p>{t('web.apps.faulty')}</p>
        <Failure error={error} />
      </>
    );
  }
  if (!asked?.redirectUri) return <Loading />;
  return (
    <Question request={request} asked={asked} playerName={playerName} onAnswered={leave}>
      {rich(say('web.apps.trust', { destination: destinationOf(asked.redirectUri) }))}
    </Question>
  );
}

/** The code grant's page. Its query is the app's request. */
export function ConsentPage(): ReactNode {
  const player = useStore(session);
  return (
    <Sheet title={t('web.apps.title')}>
      {player ? <Request playerName={player.name} /> : <SignInFirst />}
    </Sheet>
  );
}
