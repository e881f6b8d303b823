import type { ReactNode } from 'react';
import { ApiError } from '../api/client.js';
import type { Fetched } from '../api/use-fetched.js';
import { t } from '../platform/words.js';

function messageOf(error: Error): string {
  // The detail of this one begins with a JSON Pointer, which is for programmers.
  if (error instanceof ApiError && error.code === 'invalid-request' && error.errors[0])
    return error.errors[0].detail;
  const isNetwork = error instanceof TypeError || error.name === 'TimeoutError';
  return isNetwork ? t('web.ui.unreachable') : error.message;
}

export function Failure({ error }: { error: Error | undefined }): ReactNode {
  if (!error) return null;
  const message = messageOf(error);
  const faults =
    error instanceof ApiError ? error.errors.filter(({ detail }) => !message.includes(detail)) : [];
  return (
    <div className="failure" role="alert">
      {message}
      {faults.length > 0 && (
        <ul>
          {faults.map(({ line, detail }, index) => (
            <li key={index}>{line ? t('web.ui.line', { line, detail }) : detail}</li>
          ))}
        </ul>
      )}
    </div>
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
