import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { SignUpForm } from '../account/sign-up.js';
import { api, unwrap } from '../api/client.js';
import { deleteDeck, useDecks } from '../api/decks.js';
import { session } from '../api/session.js';
import type { Schemas } from '../api/types.js';
import { DeleteDeck } from '../ninjitsu/deck-row.js';
import { download } from '../platform/download.js';
import { useStore } from '../platform/store.js';
import { ActionButton } from '../ui/action-button.js';
import { CopyField } from '../ui/copy-field.js';
import { keepDraft, type KeptDraft, NEW } from './drafts.js';
import { t } from './words.js';

interface KeepingProps {
  id: string;
  draft: KeptDraft;
  /** Null while the draft has faults. */
  deck: Schemas['NinjitsuDeck'] | null;
  shipped: readonly string[];
}

/** Saving, replacing, sharing and deleting. A stored deck never changes, so a replacement has a new id. */
export function Keeping({ id, draft, deck, shipped }: KeepingProps): ReactNode {
  const [, navigate] = useLocation();
  const player = useStore(session);
  const own = useDecks().data?.find((each) => each.id === id && !each.shipped);
  const isUnsaved = id === NEW || draft.isChanged;
  const save = async (body: Schemas['NinjitsuDeck'], isReplacement: boolean): Promise<void> => {
    const saved = await unwrap(api.POST('/v1/decks', { body }));
    keepDraft(saved.id, { ...draft, isChanged: false });
    if (isReplacement) await deleteDeck(id);
    navigate(`/decks/${saved.id}`, { replace: true });
    keepDraft(id, undefined);
  };
  const leave = (): void => {
    navigate('/decks');
    keepDraft(id, undefined);
  };
  const game = new URLSearchParams([['game', 'ninjitsu'], ...[...shipped, id].map((each) => ['deck', each])]);
  return (
    <>
      <p className="muted">{isUnsaved ? t('web.workshop.unsaved') : t('web.workshop.saved')}</p>
      {isUnsaved && deck && !player && <SignUpForm submit={t('web.workshop.signUp')} />}
      <div className="row">
        {isUnsaved && deck && own && (
          <ActionButton
            className="primary"
            warning={t('web.workshop.replaceWarning')}
            action={() => save(deck, true)}
          >
            {t('web.workshop.replace')}
          </ActionButton>
        )}
        {isUnsaved && deck && player && (
          <ActionButton className={own ? undefined : 'primary'} action={() => save(deck, false)}>
            {id === NEW ? t('web.workshop.save') : t('web.workshop.saveCopy')}
          </ActionButton>
        )}
        {!isUnsaved && (
          <Link className="button primary" href={`/new?${game.toString()}`}>
            {t('web.workshop.play')}
          </Link>
        )}
        <button onClick={() => download(draft.sheet ?? 'deck.yaml', new Blob([draft.text]))}>
          {t('web.workshop.download')}
        </button>
        {draft.isChanged && (
          <ActionButton
            warning={t('web.workshop.draftIsLost')}
            action={() => Promise.resolve().then(() => keepDraft(id, undefined))}
          >
            {t('web.workshop.revert')}
          </ActionButton>
        )}
        {own && <DeleteDeck deck={own} onGone={leave} />}
      </div>
      {!isUnsaved && <CopyField label={t('web.workshop.link')} value={`${location.origin}/decks/${id}`} />}
    </>
  );
}
