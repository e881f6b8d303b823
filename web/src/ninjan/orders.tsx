import type { ReactNode } from 'react';
import { api, at, unwrap } from '../api/client.js';
import { useEdits } from '../api/use-edits.js';
import { t } from '../platform/words.js';
import type { OrdersProps } from '../table/kind.js';
import { Saving } from '../ui/failure.js';
import { Select } from '../ui/fields.js';

export function Orders({ view, onView }: OrdersProps): ReactNode {
  const { capture = 'ask', stack = 'ask' } = view.standingOrder ?? {};
  const { value, change, busy, error } = useEdits({ capture, stack }, async (unsaved) => {
    const body = { capture, stack, ...unsaved };
    await onView(await unwrap(api.PUT('/v1/games/{id}/standing-order', { ...at(view.id), body })));
  });
  return (
    <>
      <h2>{t('web.ninjan.orders')}</h2>
      <p className="muted">{t('web.ninjan.ordersWhy')}</p>
      <Select
        label={t('web.ninjan.whenSeveral')}
        options={[
          ['ask', t('web.ninjan.ask')],
          ['richest', t('web.ninjan.captureRichest')],
        ]}
        value={value.capture}
        onChange={(capture) => change({ capture })}
      />
      <Select
        label={t('web.ninjan.whenNone')}
        options={[
          ['ask', t('web.ninjan.ask')],
          ['poorest', t('web.ninjan.stackPoorest')],
          ['richest', t('web.ninjan.stackRichest')],
        ]}
        value={value.stack}
        onChange={(stack) => change({ stack })}
      />
      <Saving busy={busy} error={error} />
    </>
  );
}
