import { useEffect } from 'react';
import { api, unwrap } from '../api/client.js';
import { session } from '../api/session.js';
import { type Language, language, LANGUAGES, switchTo } from '../platform/language.js';
import { useStore } from '../platform/store.js';

export async function chooseLanguage(wanted: Language): Promise<void> {
  if (session.get()) await unwrap(api.PATCH('/v1/me', { body: { language: wanted } }));
  switchTo(wanted);
}

async function agreeWithAccount(signal: AbortSignal): Promise<void> {
  const { language: kept } = await unwrap(api.GET('/v1/me', { signal }));
  if (kept) switchTo(kept);
  // An account without a language gets its notices in the first one, which this player does not read here.
  else if (language !== LANGUAGES[0]) await chooseLanguage(language);
}

/** The account's language may have been chosen on another device. */
export function useAccountLanguage(): void {
  const playerId = useStore(session)?.id;
  useEffect(() => {
    const controller = new AbortController();
    // If this fails, the page stays in its language until it is next loaded.
    if (playerId) agreeWithAccount(controller.signal).catch(() => undefined);
    return () => controller.abort();
  }, [playerId]);
}
