import type { ReactNode } from 'react';
import { t } from '../platform/words.js';
import type { OrdersProps } from '../table/kind.js';
import { useStandingOrder } from '../table/use-standing-order.js';
import { Saving } from '../ui/failure.js';
import { Select } from '../ui/fields.js';

export function Orders(props: OrdersProps): ReactNode {
  const { capture = 'ask', stack = 'ask' } = props.view.standingOrder ?? {};
  const { value, change, busy, error } = useStandingOrder(props, { capture, stack });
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
