import type { Schemas } from '../api/types.js';
import { t } from '../platform/words.js';
import type { GameKind } from '../table/kind.js';
import { cameToNothing } from './alarms.js';
import { Board } from './board.js';
import { Memory } from './memory.js';
import { Notes } from './notes.js';
import { Options, Terms } from './options.js';
import { Orders } from './orders.js';
import { Cover, Rules } from './rules.js';
import { isAtTarget } from './scene.js';

export const ninjitsu: GameKind<Schemas['NinjitsuTable']> = {
  id: 'ninjitsu',
  rulesVersions: [1, 2],
  name: t('web.ninjitsu.name'),
  pitch: t('web.ninjitsu.pitch'),
  Cover,
  Board,
  Notes,
  Memory,
  Rules,
  Options,
  Terms,
  Orders,
  dwell: {
    TrapTriggered: 2600,
    TrapAvoided: 1400,
    ActionPlayed: 1500,
    VictoryClaimed: 1400,
    TargetReached: 1400,
    SecretsPeeked: 1400,
    HandPeeked: 1400,
    SecretStolen: 1200,
    CardStolen: 1200,
    CardsSwapped: 1200,
    CardMoved: 1000,
    TurnSkipped: 1000,
    SecretRevealed: 900,
    TreasurePlayed: 800,
    SecretPlayed: 800,
    PermanentPlayed: 800,
    TreasureHidden: 800,
    CardDiscarded: 800,
    CardTaken: 800,
    CardDrawn: 400,
    MoveAnnounced: 900,
    ReactionPlayed: 1500,
    CursePlayed: 1400,
    CurseCured: 1000,
    AbilityTriggered: 1200,
    ActionCopied: 1200,
    ActionTurned: 1400,
    CardSurfaced: 1400,
    BidSettled: 1400,
    EffectsApplied: 1000,
    NumberKept: 800,
    CardsShown: 1400,
    CardNamed: 1000,
    CardAskedFor: 1200,
    CardShielded: 1400,
    CountersChanged: 600,
    AttachmentMoved: 600,
    CardAttached: 1000,
    AttachmentEnded: 800,
    CardSent: 800,
    HandsPassed: 1200,
    DeckMixed: 800,
    ExtraTurnGranted: 1000,
    OrderReversed: 1000,
    SeatWon: 1400,
    SeatLost: 1400,
  },
  minor: [
    'StepStarted',
    'ChoiceAsked',
    'EffectEnded',
    'SlotPicked',
    'CardPicked',
    'DeckShuffled',
    'ReactionGiven',
    'PickingStopped',
    'HandWatched',
    'TurnResumed',
    'TurnEnding',
    'ExtraPlayOffered',
  ],
  cameToNothing,
  warningOf(move, { table, you }) {
    const own = table.seats[you ?? -1];
    if (move.type !== 'claim' || !own || isAtTarget(own)) return undefined;
    return t('web.ninjitsu.falseClaim', { points: own.score ?? own.visibleScore, target: own.target });
  },
  pieceOf(move) {
    if (move.type === 'react') return `card:${move.card}`;
    if (move.type === 'cure') return `slot:${move.slot}`;
    if (move.type !== 'play' && move.type !== 'steal' && move.type !== 'choose') return null;
    if ('slot' in move && move.slot !== undefined) return `slot:${move.slot}`;
    return 'card' in move && move.card !== undefined ? `card:${move.card}` : null;
  },
  isAlsoButton: ({ type }) => type === 'react',
  progress: ({ turn }) => t('web.ninjitsu.turn', { turn: Math.max(turn, 1) }),
  scores: ({ seats }) => seats.map(({ score, visibleScore }) => score ?? visibleScore),
};
