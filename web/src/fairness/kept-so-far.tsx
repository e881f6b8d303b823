import type { ReactNode } from 'react';
import type { GameView } from '../api/types.js';
import { download } from '../platform/download.js';
import { useStore } from '../platform/store.js';
import { t } from '../platform/words.js';
import { kept } from './kept.js';

export function KeptSoFar({ view }: { view: GameView }): ReactNode {
  const { commitment = view.commitment, entropies = [], receipts = [] } = useStore(kept)[view.id] ?? {};
  const receipt = receipts.at(-1);
  return (
    <div className="stack">
      <p>{t('web.fairness.how')}</p>
      {commitment !== view.commitment && (
        <p className="failure" role="alert">
          {t('web.fairness.otherCommitment')}
        </p>
      )}
      <dl className="kept">
        <dt>{t('web.fairness.commitment')}</dt>
        <dd>
          <code>{commitment}</code>
        </dd>
        <dt>{t('web.fairness.entropy')}</dt>
        <dd>{entropies.length > 0 ? <code>{entropies.at(-1)}</code> : t('web.fairness.noEntropy')}</dd>
        <dt>{t('web.fairness.signedReceipt')}</dt>
        <dd>
          {receipt ? t('web.fairness.receiptFor', { last: receipt.version }) : t('web.fairness.noReceipt')}
        </dd>
      </dl>
      {receipt && (
        <button
          className="small"
          onClick={() => download(`${view.id}.receipt.json`, new Blob([JSON.stringify(receipt)]))}
        >
          {t('web.fairness.downloadReceipt')}
        </button>
      )}
    </div>
  );
}
