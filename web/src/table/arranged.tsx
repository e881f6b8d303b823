import type { ReactNode } from 'react';
import { Icon } from '../ui/icon.js';

export function ArrangedBanner(): ReactNode {
  return (
    <p className="arranged" role="note">
      <span>
        <Icon name="warning" /> <strong>Arranged deal.</strong> The host chose cards of this deal, and may
        know what everyone holds.
      </span>
    </p>
  );
}
