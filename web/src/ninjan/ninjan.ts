import type { Schemas } from '../api/types.js';
import { t } from '../platform/words.js';
import type { GameKind } from '../table/kind.js';
import { Board } from './board.js';
import { Memory } from './memory.js';
import { Notes } from './notes.js';
import { Orders } from './orders.js';
import { reasonFor } from './reasons.js';
import { Cover, Rules } from './rules.js';

export const ninjan: GameKind<Schemas['NinjanTable']> = {
  id: 'ninjan',
  rulesVersions: [1],
  name: t('web.ninjan.name'),
  pitch: t('web.ninjan.pitch'),
  Cover,
  Board,
  Notes,
  Memory,
  Rules,
  Orders,
  dwell: {
    PicksRevealed: 1500,
    PileCaptured: 1200,
    CardStacked: 950,
    TiebreakStarted: 1200,
    ThrowsRevealed: 1400,
  },
  minor: [],
  reasonFor,
  isOfferedEarly: ({ type }) => type === 'pick',
  pieceOf(move) {
    if (move.type === 'pick') return `hand:${move.card}`;
    if (move.type === 'place') return `pile:${move.pile}`;
    return move.type === 'throw' ? `suit:${move.suit}` : null;
  },
  progress: ({ phase, round }) =>
    phase === 'tiebreak' ? t('web.ninjan.tiebreak') : t('web.ninjan.round', { round }),
  scores: ({ seats }) => seats.map(({ score }) => score),
};
