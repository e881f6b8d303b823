import type { ReactNode } from 'react';
import { rich, say } from '../platform/words.js';
import { Icon } from '../ui/icon.js';

export function ArrangedBanner(): ReactNode {
  return (
    <p className="arranged" role="note">
      <span>
        <Icon name="warning" /> {rich(say('web.table.arranged'))}
      </span>
    </p>
  );
}
