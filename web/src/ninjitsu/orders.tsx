import type { ReactNode } from 'react';
import { t } from '../platform/words.js';
import type { OrdersProps } from '../table/kind.js';
import { useStandingOrder } from '../table/use-standing-order.js';
import { Saving } from '../ui/failure.js';
import { Select } from '../ui/fields.js';
import { definitions } from './scene.js';

export function Orders(props: OrdersProps): ReactNode {
  const { react = 'ask' } = props.view.standingOrder ?? {};
  const { value, change, busy, error } = useStandingOrder(props, { react });
  if (!definitions(props.cards).some(({ reaction }) => reaction)) return null;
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
