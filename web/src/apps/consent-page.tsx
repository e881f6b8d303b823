import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../api/client.js';
import { session } from '../api/session.js';
import { ONCE, useFetched } from '../api/use-fetched.js';
import { useStore } from '../platform/store.js';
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
        You have answered. <a href={wayBack}>Go back to the app</a>
      </p>
    );
  }
  if (error) {
    return (
      <>
        <p>
          The app’s request cannot be answered, and nothing has been shared. If this lasts, tell whoever made
          it:
        </p>
        <Failure error={error} />
      </>
    );
  }
  if (!asked?.redirectUri) return <Loading />;
  return (
    <Question request={request} asked={asked} playerName={playerName} onAnswered={leave}>
      Allow it only if you trust <b>{destinationOf(asked.redirectUri)}</b>, where you will be sent next.
    </Question>
  );
}

/** The code grant's page. Its query is the app's request. */
export function ConsentPage(): ReactNode {
  const player = useStore(session);
  return (
    <Sheet title="Connect an app">{player ? <Request playerName={player.name} /> : <SignInFirst />}</Sheet>
  );
}
