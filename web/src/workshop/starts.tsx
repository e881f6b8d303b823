import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import dojo from '../../../examples/decks/dojo.yaml?raw';
import everyKind from '../../../examples/decks/every-kind.yaml?raw';
import sheet from '../../../examples/decks/market.csv?raw';
import { DECK_FILES } from '../api/decks.js';
import { useAction } from '../api/use-action.js';
import { download } from '../platform/download.js';
import { useStore } from '../platform/store.js';
import { Confirmation } from '../ui/confirmation.js';
import { Failure } from '../ui/failure.js';
import { FileButton } from '../ui/fields.js';
import type { Draft } from '../worker/deck-jobs.js';
import { runJob } from '../worker/rules-worker.js';
import { drafts, keepDraft, NEW } from './drafts.js';
import { t } from './words.js';

export const FIRST_DRAFT: Draft = { text: dojo };

/** The ways to begin a deck. */
export function Starts(): ReactNode {
  const [, navigate] = useLocation();
  const unsaved = useStore(drafts)[NEW]?.isChanged;
  const { error, run } = useAction();
  const [waiting, setWaiting] = useState<Draft>();
  const open = (draft: Draft): void => {
    keepDraft(NEW, { ...draft, isChanged: false });
    navigate(`/decks/${NEW}`);
  };
  const begin = unsaved ? setWaiting : open;
  return (
    <>
      <div className="row">
        <button className="primary" onClick={() => begin(FIRST_DRAFT)}>
          {t('web.workshop.smallExample')}
        </button>
        <button onClick={() => begin({ text: everyKind })}>{t('web.workshop.everyKind')}</button>
        <FileButton accept={DECK_FILES} onFile={(from) => run(() => runJob('open', { from }).then(begin))}>
          {t('web.workshop.openFile')}
        </FileButton>
      </div>
      <Failure error={error} />
      {unsaved && (
        <p className="notice">
          <Link href={`/decks/${NEW}`}>{t('web.workshop.goOn')}</Link>
        </p>
      )}
      <p className="muted">{t('web.workshop.sheetHint')}</p>
      <div className="row">
        <button
          className="small"
          onClick={() => download('market.csv', new Blob([sheet], { type: 'text/csv' }))}
        >
          {t('web.workshop.sheetExample')}
        </button>
      </div>
      {waiting && (
        <Confirmation
          action={t('web.workshop.beginAnew')}
          onConfirm={() => open(waiting)}
          onClose={() => setWaiting(undefined)}
        >
          <p>{t('web.workshop.draftIsLost')}</p>
        </Confirmation>
      )}
    </>
  );
}
