import { createHash } from 'node:crypto';
import type { Page } from 'playwright-core';
import { LocalMatch, localPlayerAt } from '../../../src/domain/offline/local-match.js';
import type { LocalTerms } from '../../../src/domain/offline/local-terms.js';
import { RECORD_FORMAT } from '../../../src/domain/record/format.js';
import { signReceipt } from '../../../src/domain/record/receipt.js';
import { ed25519Signer } from '../../../src/infra/platform/ed25519.js';

const SEED = 'record';
const NAMES = ['Aiko', 'Botan'];

/** A record of a game for two. All have one id, which a server would not allow, and which seeds a review. */
export function recordOf(terms: Omit<LocalTerms, 'seats'>, play: (match: LocalMatch) => void) {
  const match = LocalMatch.dealt({ ...terms, seats: NAMES.length, seed: SEED });
  play(match);
  return {
    format: RECORD_FORMAT,
    gameId: match.state.id,
    seed: createHash('sha256').update(SEED).digest('hex'),
    events: match.events,
    receipt: signReceipt(ed25519Signer('11'.repeat(32)), match.state),
    players: NAMES.map((name, seat) => ({ id: localPlayerAt(seat), name })),
  };
}

/** Aiko lays four treasures and wins. Botan lays all of `hidden` as secrets, which nobody ever sees. */
export function raceAgainstSecrets(hidden: readonly string[]) {
  const open = ['caltrops', 'jade-mask', 'golden-acorn', 'golden-acorn'];
  return recordOf({ ruleset: 'ninjitsu', options: { firstSeat: 0 }, deal: [...open, ...hidden] }, (match) =>
    open.forEach((card, turn) => {
      const moves = [
        { type: 'play', card, as: 'treasure' },
        { type: 'play', card: hidden[turn], as: 'secret' },
      ];
      moves.forEach((move, seat) => match.move(seat, move));
    }),
  );
}

/** Played for its action, the last would have stopped Aiko. */
export const WASTED_TYPHOON = ['lantern', 'tripwire', 'shuriken', 'typhoon'];

export async function openRecord(page: Page, record: object) {
  const buffer = Buffer.from(JSON.stringify(record));
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });
  await page.locator('.caption').waitFor();
}
