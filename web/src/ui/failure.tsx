import type { ReactNode } from 'react';
import { isConnected, isUnreachable } from '../api/connection.js';
import type { Fetched } from '../api/use-fetched.js';
import { useStore } from '../platform/store.js';
import { t } from '../platform/words.js';
import { plainWords } from './plain-words.js';

export function Failure({ error }: { error: Error | undefined }): ReactNode {
  const isBack = useStore(isConnected);
  if (!error) return null;
  const { sentence, lines } = isUnreachable(error)
    ? { sentence: isBack ? t('web.ui.wasUnreachable') : t('web.ui.unreachable'), lines: [] }
    : plainWords(error);
  return (
    <div className="failure" role="alert">
      {sentence}
      {lines.length > 0 && (
        <ul>
          {lines.map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** How the controls above it stand, if they save as they are changed. */
export function Saving({ busy, error }: { busy: boolean; error: Error | undefined }): ReactNode {
  return (
    <>
      <small className="saving" aria-live="polite">
        {busy && t('web.ui.saving')}
      </small>
      <Failure error={error} />
    </>
  );
}

export function Loading({ children = t('web.common.loading') }: { children?: ReactNode }): ReactNode {
  return (
    <p className="loading" role="status">
      {children}
    </p>
  );
}

interface LoadedProps<Data> {
  from: Fetched<Data>;
  children: (data: Data) => ReactNode;
}

export function Loaded<Data>({ from: { data, error }, children }: LoadedProps<Data>): ReactNode {
  if (data !== undefined) return children(data);
  return error ? <Failure error={error} /> : <Loading />;
}
