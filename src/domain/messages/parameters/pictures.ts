// Generated from catalogues/en/pictures.ts by `npm run messages`.
import type { Choice, Words } from '../text.js';

export interface PicturesParameters {
  'picture.titled': { game: Words; title: Words };
  'picture.points': { points: number };
  'picture.pile': { pile: Choice; points: number };
  'picture.zone': { label: Words; cards: Words };
  'picture.round': { round: number };
  'picture.tiebreak': undefined;
  'picture.pick': undefined;
  'picture.captured': undefined;
  'picture.thrown': { suit: Words };
  'picture.hasThrown': undefined;
  'picture.turn': { turn: number };
  'picture.deck': { size: number };
  'picture.discards': { size: number };
  'picture.inPlay': undefined;
  'picture.collection': undefined;
  'picture.slot': { slot: number };
  'picture.placed': { slot: number; as: Choice; isSeen: boolean; card: Words };
  'picture.ofTarget': { score: number; hasUnknown: boolean; target: number };
  'picture.skips': { count: number };
  'picture.trapProof': undefined;
  'picture.faceDown': undefined;
  'picture.hand': undefined;
  'picture.yourHand': undefined;
  'picture.handSize': { count: number };
  'picture.copies': { copies: number };
  'picture.more': { count: number };
  'picture.freeSeat': undefined;
  'picture.left': undefined;
  'picture.open': { free: number };
  'picture.cancelled': undefined;
  'picture.won': { players: Words; count: number };
  'picture.waiting': { players: Words };
  'preview.game': { heading: Words; players: Words };
  'preview.replay': { title: Words };
  'preview.tournament': { game: Words; count: number; status: Choice; round: number; winners: Words };
  'embed.toStart': undefined;
  'embed.back': undefined;
  'embed.play': undefined;
  'embed.forward': undefined;
  'embed.toEnd': undefined;
  'embed.moment': undefined;
  'embed.open': undefined;
  'embed.unreachable': undefined;
  'embed.missing': undefined;
}
