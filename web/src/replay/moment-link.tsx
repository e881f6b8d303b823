import type { ReactNode } from 'react';
import type { Replay } from '../api/types.js';
import { language } from '../platform/language.js';
import { t } from '../platform/words.js';
import { CopyField } from '../ui/copy-field.js';

function frameOf(source: string): string {
  const frame = document.createElement('iframe');
  Object.assign(frame, { src: source, width: '720', height: '482', title: t('web.replay.frameTitle') });
  return frame.outerHTML;
}

/** Ways to show a moment elsewhere, and who will be able to open it. */
export function MomentLink({ replay, link }: { replay: Replay; link: string }): ReactNode {
  const created = replay.frames[0]?.event;
  const isPrivate = created?.type === 'GameCreated' && created.data.visibility === 'private';
  const { origin, search } = new URL(link);
  return (
    <>
      <CopyField label={t('web.replay.link')} value={link} />
      <p className={isPrivate ? 'failure' : 'muted'}>{t('web.replay.whoCanOpen', { isPrivate })}</p>
      {!isPrivate && (
        <>
          <details>
            <summary>{t('web.replay.share')}</summary>
            <CopyField
              label={t('web.replay.picture')}
              value={`${origin}/v1/games/${replay.id}/picture.png${search}&lang=${language}`}
            />
            {'share' in navigator && (
              // Closing the system's sheet rejects.
              <button
                type="button"
                onClick={() => void navigator.share({ url: link }).catch(() => undefined)}
              >
                {t('web.replay.sendTo')}
              </button>
            )}
          </details>
          <details>
            <summary>{t('web.replay.embed')}</summary>
            <CopyField
              label={t('web.replay.embedCode')}
              value={frameOf(`${origin}/embed/${replay.id}${search}`)}
            />
          </details>
        </>
      )}
    </>
  );
}
