import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { useLinkCode } from '../account/use-link-code.js';
import { api, unwrap } from '../api/client.js';
import { session } from '../api/session.js';
import type { Schemas } from '../api/types.js';
import { useStore } from '../platform/store.js';
import { rich, say, t } from '../platform/words.js';
import { Input } from '../ui/fields.js';
import { type Entries, Form } from '../ui/form.js';
import { Sheet } from '../ui/sheet.js';
import { type Answer, Question } from './question.js';
import { SignInFirst } from './sign-in-first.js';

function Request({ linkCode, playerName }: { linkCode: string; playerName: string }): ReactNode {
  const [found, setFound] = useState<{ userCode: string; asked: Schemas['ConsentPreview'] }>();
  const [answer, setAnswer] = useState<Answer>();
  const find = async (entries: Entries): Promise<void> => {
    const body = { userCode: entries.code('code') };
    setFound({ ...body, asked: await unwrap(api.POST('/v1/me/consent-previews', { body })) });
  };
  if (!found) {
    return (
      <>
        {linkCode && <p>{t('web.apps.checkCode')}</p>}
        <Form submit={t('web.apps.see')} inline onSubmit={find}>
          <Input
            label={t('web.apps.code')}
            name="code"
            className="code"
            defaultValue={linkCode}
            required
            autoComplete="off"
            autoCapitalize="characters"
            spellCheck={false}
          />
        </Form>
      </>
    );
  }
  const { userCode, asked } = found;
  if (answer) {
    return (
      <>
        <p className="notice" role="status">
          {rich(say('web.apps.outcome', { app: asked.name, agreed: answer.agreed }))}
        </p>
        <Link href="/settings">{t('web.apps.seeConnected')}</Link>
      </>
    );
  }
  return (
    <Question request={{ userCode }} asked={asked} playerName={playerName} onAnswered={setAnswer}>
      {t('web.apps.ownCode')}
    </Question>
  );
}

/** The device grant's page. */
export function DevicePage(): ReactNode {
  const player = useStore(session);
  const linkCode = useLinkCode();
  return (
    <Sheet title={t('web.apps.title')}>
      {player ? <Request key={linkCode} linkCode={linkCode} playerName={player.name} /> : <SignInFirst />}
    </Sheet>
  );
}
