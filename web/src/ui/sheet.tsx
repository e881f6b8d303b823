import type { ReactNode } from 'react';
import { useTitle } from './use-title.js';

/** A page that is one narrow sheet of paper. */
export function Sheet({ title, children }: { title: string; children: ReactNode }): ReactNode {
  useTitle(title);
  return (
    <div className="sheet panel stack">
      <h1>{title}</h1>
      {children}
    </div>
  );
}
