import { type ReactNode, useState } from 'react';
import { deleteDeck, useDeck } from '../api/decks.js';
import type { Schemas } from '../api/types.js';
import { dateAndTime } from '../platform/time.js';
import { commaListed, t } from '../platform/words.js';
import { ActionButton } from '../ui/action-button.js';
import { Dialog } from '../ui/dialog.js';
import { Loaded } from '../ui/failure.js';
import { CardLine } from './card.js';

interface DeckProps {
  deck: Schemas['DeckSummary'];
}

export function DeckFacts({ deck: { size, guest, shipped, createdAt } }: DeckProps): ReactNode {
  const facts = t('web.ninjitsu.deckFacts', { size, guest, shipped });
  return <small>{createdAt === null ? facts : commaListed([facts, dateAndTime(createdAt)])}</small>;
}

function Cards({ id }: { id: string }): ReactNode {
  return (
    <Loaded from={useDeck(id)}>
      {({ cards }) =>
        cards.map((card) => (
          <CardLine key={card.id} face={card} note={t('web.ninjitsu.copies', { copies: card.copies })} />
        ))
      }
    </Loaded>
  );
}

export function ReadCards({ deck: { id, name } }: DeckProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className="small"
        aria-label={t('web.ninjitsu.cardsOf', { name })}
        onClick={() => setOpen(true)}
      >
        {t('web.ninjitsu.readCards')}
      </button>
      {isOpen && (
        <Dialog title={t('web.ninjitsu.cardsOf', { name })} onClose={() => setOpen(false)}>
          <Cards id={id} />
        </Dialog>
      )}
    </>
  );
}

export function DeleteDeck({ deck: { id, name }, onGone }: DeckProps & { onGone?: () => void }): ReactNode {
  return (
    <ActionButton
      className="small"
      label={t('web.ninjitsu.deleteNamed', { name })}
      warning={t('web.ninjitsu.deleteWarning', { name })}
      action={() => deleteDeck(id).then(onGone)}
    >
      {t('web.ninjitsu.delete')}
    </ActionButton>
  );
}
