import type { ReactNode } from 'react';
import type { Replay } from '../api/types.js';
import { t } from '../platform/words.js';
import { CopyField } from '../ui/copy-field.js';

/** A link to a moment, and who will be able to open it. */
export function MomentLink({ replay, link }: { replay: Replay; link: string }): ReactNode {
  const created = replay.frames[0]?.event;
  const isPrivate = created?.type === 'GameCreated' && created.data.visibility === 'private';
  return (
    <>
      <CopyField label={t('web.replay.link')} value={link} />
      <p className={isPrivate ? 'failure' : 'muted'}>{t('web.replay.whoCanOpen', { isPrivate })}</p>
    </>
  );
}
