import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Card, GameView, Schemas } from '../api/types.js';
import { kindOf } from '../kinds.js';
import { numeral } from '../platform/numbers.js';
import { dateAndTime, duration } from '../platform/time.js';
import { t } from '../platform/words.js';

export const VISIBILITY_MEANS: Record<Schemas['Visibility'], string> = {
  unlisted: t('web.terms.unlisted'),
  public: t('web.terms.public'),
  private: t('web.terms.private'),
};

export function clockText(clock: Schemas['Clock'] | null): string {
  if (!clock) return t('web.terms.noClock');
  const { startSeconds, incrementSeconds, capSeconds, onTimeout } = clock;
  return t('web.terms.timed', {
    start: duration(startSeconds),
    grows: incrementSeconds > 0,
    increment: duration(incrementSeconds),
    cap: duration(capSeconds),
    onTimeout,
  });
}

export function Terms({ view, cards }: { view: GameView; cards: readonly Card[] }): ReactNode {
  const { Terms: OwnTerms } = kindOf(view);
  return (
    <dl className="terms">
      {view.pairing && (
        <>
          <dt>{t('web.terms.tournament')}</dt>
          <dd>
            <Link href={`/tournaments/${view.pairing.tournamentId}`}>
              {t('web.terms.pairing', { name: view.title ?? '', round: view.pairing.round })}
            </Link>
            {view.pairing.finishBy && (
              <p>{t('web.terms.finishBy', { time: dateAndTime(view.pairing.finishBy) })}</p>
            )}
          </dd>
        </>
      )}
      <dt>{t('web.terms.seats')}</dt>
      <dd>{numeral(view.seats.length)}</dd>
      {OwnTerms && <OwnTerms options={view.options} cards={cards} isPaired={view.pairing !== null} />}
      <dt>{t('web.terms.clock')}</dt>
      <dd>
        {clockText(view.clock)} {!view.holidays && t('web.terms.noHolidays')}
      </dd>
      {view.rated && (
        <>
          <dt>{t('web.club.rating')}</dt>
          <dd>{t('web.terms.rated', { rated: true })}</dd>
        </>
      )}
      <dt>{t('web.terms.openTo')}</dt>
      <dd>{VISIBILITY_MEANS[view.visibility]}</dd>
      <dt>{t('web.terms.deal')}</dt>
      <dd>{view.arranged ? t('web.terms.arranged') : t('web.terms.shuffled')}</dd>
    </dl>
  );
}
