import { type ReactNode, use } from 'react';
import { withSign } from '../platform/numbers.js';
import { commaListed, t } from '../platform/words.js';
import { TableControls } from '../table/controls.js';
import { nameOf } from '../table/seat.js';
import type { NinjanScene } from './board.js';
import { cardName } from './card.js';
import { beatenBy, reasonFor, suitOf, valueOf, whatBeats } from './reasons.js';

/** The card of a hand or a pick that is selected. */
export function selectedCard(selected: string | null): string | undefined {
  return /^(?:hand|pick):(.+)/.exec(selected ?? '')?.[1];
}

function aboutCard(card: string, { table: { piles, pileSums } }: NinjanScene): string {
  const beaten = beatenBy(card, piles);
  const worth = t('web.ninjan.cardIs', {
    card: cardName(card),
    value: valueOf(card),
    beats: whatBeats(card),
  });
  const sums = beaten.map((pile) => withSign(pileSums[pile] ?? 0));
  const would =
    beaten.length === 0
      ? t('web.ninjan.wouldStack')
      : t('web.ninjan.wouldTake', { several: beaten.length > 1, sums: commaListed(sums) });
  return `${worth} ${would}`;
}

function about(piece: string, scene: NinjanScene): string {
  const card = selectedCard(piece);
  if (card) return aboutCard(card, scene);
  const [zone, number] = piece.split(':');
  const index = Number(number);
  if (zone === 'pile') {
    const cards = scene.table.piles[index]?.toReversed() ?? [];
    const sum = scene.table.pileSums[index] ?? 0;
    return t('web.ninjan.pileIs', {
      cards: commaListed(cards.map(cardName)),
      sum,
      top: suitOf(cards[0] ?? ''),
    });
  }
  const { captured = [], hand, score = 0 } = scene.table.seats[index] ?? {};
  const player = nameOf(scene, index);
  return zone === 'captured'
    ? t('web.ninjan.capturedAre', { player, cards: commaListed(captured.map(cardName)), score })
    : t('web.ninjan.handIs', { player, cards: commaListed((hand ?? []).map(cardName)) });
}

export function Notes({ scene }: { scene: NinjanScene }): ReactNode {
  const { selected } = use(TableControls);
  if (selected !== null) {
    return (
      <p className="explanation" role="status">
        {about(selected, scene)}
      </p>
    );
  }
  // The player lost points without being asked, so the reason stays until they have moved again.
  const forced = scene.recent
    .filter((event) => event.type === 'PileCaptured')
    .findLast(({ data }) => data.forced && data.points < 0 && data.seat === scene.you);
  return (
    forced && (
      <p className="explanation forced">
        {t('web.ninjan.youTook', { card: cardName(forced.data.card), points: withSign(forced.data.points) })}{' '}
        {reasonFor(forced)}
      </p>
    )
  );
}
