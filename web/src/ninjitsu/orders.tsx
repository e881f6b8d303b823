import type { ReactNode } from 'react';
import { api, at, unwrap } from '../api/client.js';
import { useEdits } from '../api/use-edits.js';
import { t } from '../platform/words.js';
import type { OrdersProps } from '../table/kind.js';
import { Saving } from '../ui/failure.js';
import { Select } from '../ui/fields.js';
import { definitions } from './scene.js';

export function Orders({ view, cards, onView }: OrdersProps): ReactNode {
  const { react = 'ask' } = view.standingOrder ?? {};
  const { value, change, busy, error } = useEdits({ react }, async (unsaved) => {
    const body = { react, ...unsaved };
    await onView(await unwrap(api.PUT('/v1/games/{id}/standing-order', { ...at(view.id), body })));
  });
  if (!definitions(cards).some(({ reaction }) => reaction)) return null;
  return (
    <>
      <h2>{t('web.ninjan.orders')}</h2>
      <Select
        label={t('web.ninjitsu.whenAsked')}
        hint={t('web.ninjitsu.orderIsRead')}
        options={[
          ['ask', t('web.ninjan.ask')],
          ['when-able', t('web.ninjitsu.askWhenAble')],
          ['never', t('web.ninjitsu.alwaysPass')],
        ]}
        value={value.react}
        onChange={(react) => change({ react })}
      />
      <Saving busy={busy} error={error} />
    </>
  );
}
