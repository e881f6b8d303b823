import type { ReactNode } from 'react';

export function Credit(): ReactNode {
  return (
    <p>
      Makimono is unofficial. Ninjan is a game by 6jizo, published by Helvetiq. Ninjitsu is a game by Peter C.
      Hayward and Kelly Jo; the Ninjitsu cards that come with this server are our own design, as is all the
      art.
    </p>
  );
}
