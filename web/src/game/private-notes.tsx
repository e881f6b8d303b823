import type { ReactNode } from 'react';
import { api, at, unwrap } from '../api/client.js';
import { useDraft } from '../api/drafts.js';
import { useAction } from '../api/use-action.js';
import { useFetched } from '../api/use-fetched.js';
import { t } from '../platform/words.js';
import { Failure, Loaded } from '../ui/failure.js';
import { TextArea } from '../ui/fields.js';

export function PrivateNotes({ gameId }: { gameId: string }): ReactNode {
  const path = '/v1/games/{id}/notes';
  const notes = useFetched(['notes', gameId], () => unwrap(api.GET(path, at(gameId))));
  const [draft, revise] = useDraft(`notes ${gameId}`);
  const { busy, error, run } = useAction();
  const save = (): void => {
    if (draft === undefined) return;
    run(async () => {
      await notes.mutate(await unwrap(api.PUT(path, { ...at(gameId), body: { text: draft } })));
      revise((typed) => (typed === draft ? undefined : typed));
    });
  };
  return (
    <Loaded from={notes}>
      {({ text }) => (
        <>
          <TextArea
            label={t('web.game.yourNotes')}
            hint={t('web.game.notesArePrivate')}
            rows={4}
            value={draft ?? text}
            onChange={({ target }) => revise(() => target.value)}
            onBlur={save}
          />
          <div className="row">
            <button className="small" aria-disabled={busy} onClick={save}>
              {t('web.settings.save')}
            </button>
            <small role="status">
              {draft === undefined ? text && t('web.settings.saved') : t('web.game.notSavedYet')}
            </small>
          </div>
          <Failure error={error} />
        </>
      )}
    </Loaded>
  );
}
