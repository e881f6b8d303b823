import type { ReactNode } from 'react';
import { FullCard } from '../ninjitsu/card.js';
import { deckFaultWords } from '../ui/plain-words.js';
import type { DraftCard, DraftFault, Inspection } from '../worker/deck-jobs.js';
import { t } from './words.js';

interface ProofsProps {
  inspection: Inspection;
  onLine: (line: number) => void;
  /** Missing while the deck cannot be played. */
  onTry: ((card: string) => void) | undefined;
}

function Faults({
  faults,
  onLine,
}: Pick<ProofsProps, 'onLine'> & { faults: readonly DraftFault[] }): ReactNode {
  return faults.map((fault, index) => (
    <button key={index} className="plain fault" onClick={() => onLine(fault.line)}>
      {deckFaultWords(fault)}
    </button>
  ));
}

function Proof({
  card: { line, name, face, faults },
  onLine,
  onTry,
}: Omit<ProofsProps, 'inspection'> & { card: DraftCard }): ReactNode {
  if (!face) {
    return (
      <li className="failure">
        <strong>
          <bdi>{name}</bdi>
        </strong>
        <Faults faults={faults} onLine={onLine} />
      </li>
    );
  }
  return (
    <li>
      <FullCard face={face} copies={face.copies} />
      <div className="row">
        <button
          className="small"
          aria-label={t('web.workshop.editCard', { name: face.name })}
          onClick={() => onLine(line)}
        >
          {t('web.workshop.edit')}
        </button>
        {onTry && (
          <button
            className="small"
            aria-label={t('web.workshop.tryCard', { name: face.name })}
            onClick={() => onTry(face.id)}
          >
            {t('web.workshop.try')}
          </button>
        )}
      </div>
    </li>
  );
}

/** Each card as it will look or, before those, with all its faults. */
export function Proofs({ inspection: { faults, cards }, onLine, onTry }: ProofsProps): ReactNode {
  const faultyFirst = cards.toSorted((a, b) => Number(a.face !== null) - Number(b.face !== null));
  return (
    <ul className="proofs">
      {faults.length > 0 && (
        <li className="failure">
          <Faults faults={faults} onLine={onLine} />
        </li>
      )}
      {faultyFirst.map((card, index) => (
        <Proof key={index} card={card} onLine={onLine} onTry={onTry} />
      ))}
    </ul>
  );
}
