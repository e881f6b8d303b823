import '../variation/variation.css';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { randomHex } from '../api/client.js';
import { fetchDeck } from '../api/decks.js';
import type { Schemas } from '../api/types.js';
import { ONCE, useFetched } from '../api/use-fetched.js';
import { KINDS } from '../kinds.js';
import { LocalTable } from '../local/local-table.js';
import { useLocalGame } from '../local/use-local-game.js';
import { Saved } from '../platform/saved.js';
import { useStore } from '../platform/store.js';
import { isolated } from '../platform/words.js';
import { Failure, Loading } from '../ui/failure.js';
import { Checkbox, Select } from '../ui/fields.js';
import { Retry } from '../ui/retry.js';
import type { Mix } from '../worker/deck-jobs.js';
import type { Deal } from '../worker/jobs.js';
import { useJob } from './use-job.js';
import { t } from './words.js';

const HAND = [0, 1, 2, 3];
const BY_CHANCE = '';
const playsEverySeat = new Saved('playsEverySeat', false);

const nameAt = (seat: number): string => t('web.workshop.tester', { seat: String(seat) });

async function cardsOf(decks: readonly string[]): Promise<Schemas['NinjitsuCard'][]> {
  return (await Promise.all(decks.map(fetchDeck))).flatMap(({ cards }) => cards);
}

function TrialGame({ deal }: { deal: Deal }): ReactNode {
  const game = useLocalGame(deal, 0);
  const stretch = game.stretches.at(-1);
  const kind = KINDS.find(({ id }) => id === deal.terms.ruleset);
  if (!stretch || !kind) return game.error ? <Retry error={game.error} onRetry={game.retry} /> : <Loading />;
  const head = (progress: string | null): ReactNode => (
    <div className="row">
      <strong>{progress}</strong>
      <button className="small" disabled={game.stretches.length < 2} onClick={game.takeBack}>
        {t('web.variation.takeBack')}
      </button>
    </div>
  );
  return <LocalTable kind={kind} game={game} stretch={stretch} head={head} />;
}

/** An arranged game in this page's memory, which begins with the card in the player's hand. */
export function Trial({ mix, card, onLeave }: { mix: Mix; card: string; onLeave: () => void }): ReactNode {
  const [hands, setHands] = useState(() =>
    Array.from({ length: mix.seats + 1 }, (_hand, seat) =>
      HAND.map((place) => (seat + place === 0 ? card : BY_CHANCE)),
    ),
  );
  const [seed, setSeed] = useState(randomHex);
  const isSolo = useStore(playsEverySeat);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const arrangement = useMemo(
    () => ({ ...mix, seed, hands: hands.map((hand) => hand.filter((id) => id !== BY_CHANCE)) }),
    [mix, seed, hands],
  );
  const { output: terms, error } = useJob('arrange', arrangement);
  const shipped = useFetched(['cards-of', ...mix.shipped], () => cardsOf(mix.shipped), ONCE).data;
  const options = [
    [BY_CHANCE, t('web.workshop.anyCard')] as const,
    ...[...mix.deck.cards, ...(shipped ?? [])].map(({ id, name }) => [id, isolated(name)] as const),
  ];
  return (
    <div className="stack trial">
      <div className="variation-head">
        <h1 ref={heading} tabIndex={-1}>
          {t('web.workshop.trial')}
        </h1>
        <p role="note">{t('web.workshop.trialAbout')}</p>
        <div className="row">
          <button className="small" onClick={onLeave}>
            {t('web.workshop.back')}
          </button>
          <button className="small" onClick={() => setSeed(randomHex())}>
            {t('web.workshop.dealAgain')}
          </button>
          <Checkbox checked={isSolo} onChange={() => playsEverySeat.set(!isSolo)}>
            {t('web.workshop.solo')}
          </Checkbox>
        </div>
        <details>
          <summary>{t('web.workshop.arrange')}</summary>
          {hands.map((hand, seat) => (
            <fieldset key={seat} className="row">
              <legend>{seat < mix.seats ? nameAt(seat) : t('web.workshop.topOfDeck')}</legend>
              {hand.map((id, place) => (
                <Select
                  key={place}
                  label={t('web.workshop.place', { number: place + 1 })}
                  options={options}
                  value={id}
                  onChange={(chosen) => setHands(hands.with(seat, hand.with(place, chosen)))}
                />
              ))}
            </fieldset>
          ))}
        </details>
      </div>
      <Failure error={error} />
      {terms && (
        <TrialGame
          key={JSON.stringify([terms.seed, terms.deal, isSolo])}
          deal={{ terms, names: hands.slice(1).map((_hand, seat) => nameAt(seat)), replies: [], isSolo }}
        />
      )}
    </div>
  );
}
