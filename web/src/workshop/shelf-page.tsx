import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useDecks } from '../api/decks.js';
import { DeckFacts, DeleteDeck, ReadCards } from '../ninjitsu/deck-row.js';
import { Loaded } from '../ui/failure.js';
import { Section } from '../ui/section.js';
import { useTitle } from '../ui/use-title.js';
import { keepDraft } from './drafts.js';
import { Starts } from './starts.js';
import { t } from './words.js';

export function ShelfPage(): ReactNode {
  const title = t('web.ninjitsu.workshop');
  useTitle(title);
  return (
    <div className="page stack">
      <h1>{title}</h1>
      <p>{t('web.workshop.about')}</p>
      <div className="columns">
        <Section title={t('web.workshop.begin')}>
          <Starts />
        </Section>
        <Section title={t('web.ninjitsu.decks')}>
          <Loaded from={useDecks()}>
            {(decks) => (
              <ul className="ruled">
                {decks.map((deck) => (
                  <li key={deck.id} className="row spread">
                    <span>
                      <Link href={`/decks/${deck.id}`}>
                        <bdi>{deck.name}</bdi>
                      </Link>{' '}
                      <DeckFacts deck={deck} />
                    </span>
                    <div className="row deck-buttons">
                      {!deck.shipped && (
                        <DeleteDeck deck={deck} onGone={() => keepDraft(deck.id, undefined)} />
                      )}
                      <ReadCards deck={deck} />
                    </div>
                  </li>
                ))}
              </ul>
            )}
          </Loaded>
        </Section>
      </div>
    </div>
  );
}
