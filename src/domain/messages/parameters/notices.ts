// Generated from catalogues/en/notices.ts by `npm run messages`.
import type { Words } from '../text.js';

export interface NoticesParameters {
  'notice.game': { game: Words; alone: boolean; others: Words };
  'notice.startedTurn': { players: Words; game: Words };
  'notice.started': { game: Words; players: Words };
  'notice.turn': { players: Words; game: Words };
  'notice.deadline': { players: Words; left: Words; game: Words };
  'notice.ended': { game: Words; finished: boolean; players: Words };
  'notice.rematch': { game: Words };
  'notice.test': { player: Words };
  'notice.earlier': { count: number };
  'notice.labelled': { headline: Words; label: Words };
  'notice.timeout': { players: Words; game: Words; left: number };
  'notice.left': { players: Words; forfeited: boolean; game: Words };
  'notice.removed': { game: Words };
  'notice.nudge': { players: Words; silent: Words; game: Words };
  'notice.expiry': { players: Words; left: Words; game: Words };
  'notice.challenge': { host: Words; rated: boolean; game: Words };
  'notice.declined': { players: Words; guest: Words; game: Words; isOff: boolean };
  'notice.pairing': { round: number; game: Words; left: Words };
  'mail.moveBy': { deadline: Words };
  'mail.receipt': undefined;
  'mail.stop': undefined;
  'mail.confirm.subject': undefined;
  'mail.confirm.asked': { site: Words };
  'mail.confirm.ifYou': undefined;
  'mail.confirm.ifNot': undefined;
  'mail.signIn.subject': undefined;
  'mail.signIn.how': undefined;
  'mail.signIn.account': { name: Words };
  'mail.signIn.ifNot': undefined;
}
