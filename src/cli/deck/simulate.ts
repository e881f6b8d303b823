import { ruleset } from '../../domain/decks/language.js';
import { simulate } from '../../domain/decks/simulate.js';
import { BOT_LEVELS } from '../../domain/match/terms.js';
import { ENGLISH } from '../../domain/messages/english.js';
import { bots } from '../../domain/strategy/levels.js';
import { OperatorError } from '../../infra/platform/operator-error.js';
import { complaints, exitCodeOf, loadDeck } from './load.js';
import { reportLines } from './report.js';

export interface SimulateOptions {
  readonly seats: number;
  readonly games: number;
  readonly bot: string;
  readonly seed: string;
  readonly json?: boolean;
}

export async function simulateDecks(files: readonly string[], options: SimulateOptions): Promise<number> {
  const { seats, games, bot, seed, json } = options;
  const level = BOT_LEVELS.find((known) => known === bot);
  if (level === undefined) throw new OperatorError(`--bot is one of ${BOT_LEVELS.join(', ')}.`);
  const loaded = await Promise.all(files.map(loadDeck));
  const decks = loaded.flatMap(({ deck }) => deck ?? []);
  if (decks.length < files.length) {
    console.error(loaded.flatMap(complaints).join('\n'));
    return exitCodeOf(loaded);
  }

  // Seat 0 always starts, so that wins by seat show what going first is worth.
  const setup = {
    seats,
    options: { decks: [...files], victory: 'automatic' as const, firstSeat: 0 },
    decks,
    deal: null,
  };
  const faults = ruleset.faults(setup).map(({ pointer, detail }) => {
    const file = files[Number(pointer.split('/')[3])];
    return file === undefined
      ? `${ENGLISH.text(detail)} Name more decks or fewer, such as "academy".`
      : `${file}: ${ENGLISH.text(detail)}`;
  });
  if (faults.length > 0) throw new OperatorError(faults.join(' '));

  const report = simulate(setup, bots[level], games, seed);
  console.log(json ? JSON.stringify({ bot, seed, ...report }) : reportLines(report, level, seed).join('\n'));
  return 0;
}
