import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { api, unwrap } from '../api/client.js';
import { withEntropy } from '../fairness/kept.js';
import { clockText } from '../game/terms.js';
import { KINDS } from '../kinds.js';
import { CLOCK_PRESETS } from '../lobby/clock-fields.js';
import { GameChoice, RatedBox, SeatsChoice } from '../lobby/term-fields.js';
import { t } from '../platform/words.js';
import { Choice } from '../ui/fields.js';
import { Form } from '../ui/form.js';

/** It offers few terms, so that those who ask meet each other. */
export function QuickGame(): ReactNode {
  const [, navigate] = useLocation();
  const [kind, setKind] = useState(KINDS[0]);
  const [seats, setSeats] = useState(2);
  const [pace, setPace] = useState<'live' | 'post'>('post');
  const [rated, setRated] = useState(true);
  const clock = CLOCK_PRESETS[pace];
  const find = async (): Promise<void> => {
    const { id } = await withEntropy((entropy) =>
      unwrap(api.POST('/v1/quick-games', { body: { ruleset: kind.id, seats, clock, rated, entropy } })),
    );
    navigate(`/games/${id}`);
  };
  return (
    <Form submit={t('web.club.findGame')} onSubmit={find}>
      <p className="muted">{t('web.club.quickWhy')}</p>
      <GameChoice kind={kind} onChange={setKind} />
      <SeatsChoice label={t('web.new.players')} seats={seats} onChange={setSeats} />
      <Choice
        label={t('web.terms.clock')}
        hint={clockText(clock)}
        options={[
          ['live', t('web.new.live')],
          ['post', t('web.new.byPost')],
        ]}
        value={pace}
        onChange={setPace}
      />
      <RatedBox rated={rated} onChange={setRated} />
    </Form>
  );
}
