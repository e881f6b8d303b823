import { type ReactNode, useState } from 'react';
import { t } from '../platform/words.js';
import { Failure } from './failure.js';

interface RetryProps {
  error: Error | undefined;
  onRetry: () => unknown;
}

/** Why something could not be had, and a way to ask again. */
export function Retry({ error, onRetry }: RetryProps): ReactNode {
  const [isTrying, setTrying] = useState(false);
  if (!error) return null;
  const retry = (): void => {
    if (isTrying) return;
    setTrying(true);
    // A second failure comes back as `error`.
    void Promise.allSettled([onRetry()]).then(() => setTrying(false));
  };
  return (
    <div className="row">
      <Failure error={error} />
      <button type="button" aria-disabled={isTrying} onClick={retry}>
        {isTrying ? t('web.common.loading') : t('web.replay.retry')}
      </button>
    </div>
  );
}
