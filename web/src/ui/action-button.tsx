import { type ReactNode, useState } from 'react';
import { useAction } from '../api/use-action.js';
import { Confirmation } from './confirmation.js';
import { Failure } from './failure.js';

interface ActionButtonProps {
  action: () => Promise<unknown>;
  className?: string;
  /** For a screen reader, where several buttons have the same words. */
  label?: string;
  /** What cannot be undone. With it, the button asks first. */
  warning?: string;
  /** Stands under the warning. */
  advice?: ReactNode;
  children: string;
}

export function ActionButton({
  action,
  className,
  label,
  warning,
  advice,
  children,
}: ActionButtonProps): ReactNode {
  const { busy, error, run } = useAction();
  const [asking, setAsking] = useState(false);
  const act = (): void => {
    setAsking(false);
    run(action);
  };
  return (
    <>
      <button
        type="button"
        className={className}
        aria-label={label}
        aria-disabled={busy}
        onClick={warning ? () => setAsking(true) : act}
      >
        {children}
      </button>
      <Failure error={error} />
      {asking && (
        <Confirmation action={children} onConfirm={act} onClose={() => setAsking(false)}>
          <p>{warning}</p>
          {advice}
        </Confirmation>
      )}
    </>
  );
}
