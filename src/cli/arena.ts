import { defaultTerms } from '../domain/match/default-terms.js';
import { setupOf } from '../domain/match/state.js';
import { ENGLISH } from '../domain/messages/english.js';
import { rulesetVersions } from '../domain/rules/catalogue.js';
import { faultsOf } from '../domain/rules/faults.js';
import type { Fault, Ruleset, Setup } from '../domain/rules/ruleset.js';
import { arenaPlayers, playDeal, winRate } from '../domain/strategy/arena.js';
import type { Player } from '../domain/strategy/strategy.js';
import { OperatorError } from '../infra/platform/operator-error.js';
import { TerminalOutput } from './terminal-output.js';

const MAX_GAMES = 1_000_000;
const MAX_EFFORT = 10_000;

export interface ArenaOptions {
  readonly seats: string;
  readonly games: string;
  readonly seed: string;
  readonly effort: string;
  readonly options: string;
  readonly json?: boolean;
}

function named<Value>(kind: string, known: ReadonlyMap<string, Value>, name: string): Value {
  const value = known.get(name.toLowerCase());
  if (value !== undefined) return value;
  throw new OperatorError(`There is no ${kind} "${name}". Choose from ${[...known.keys()].join(', ')}.`);
}

function wholeNumber(flag: string, text: string, min: number, max: number): number {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new OperatorError(`${flag} must be a whole number from ${min} to ${max}.`);
}

function parsedJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new OperatorError(`--options must be a JSON object, such as '{"victory":"claim"}'.`);
  }
}

function refuse(faults: readonly Fault[]): never {
  throw new OperatorError(
    faults.map(({ pointer, detail }) => `${pointer}: ${ENGLISH.text(detail)}`).join(' '),
  );
}

function setupFrom(ruleset: Ruleset, given: ArenaOptions): Setup {
  const seats = wholeNumber('--seats', given.seats, ruleset.seats.min, ruleset.seats.max);
  const parsed = ruleset.schemas.options.safeParse(parsedJson(given.options));
  if (!parsed.success) refuse(faultsOf(parsed.error, '/options'));
  const { decks } = ruleset;
  const unknown = decks?.named(parsed.data).find((id) => !decks.shipped.has(id));
  if (unknown !== undefined) {
    throw new OperatorError(`The arena plays the shipped decks, and "${unknown}" is not one of them.`);
  }
  const setup = setupOf(defaultTerms(ruleset, parsed.data), seats);
  const faults = ruleset.faults(setup);
  return faults.length > 0 ? refuse(faults) : setup;
}

/** Counts the processor's time, which other programs on the machine do not add to. */
class Stopwatch {
  decisions = 0;
  private microseconds = 0;

  get meanMs(): number {
    return this.microseconds / 1000 / Math.max(1, this.decisions);
  }

  timing(player: Player): Player {
    return (situation, rng) => {
      const before = process.cpuUsage();
      const move = player(situation, rng);
      const { user, system } = process.cpuUsage(before);
      this.microseconds += user + system;
      this.decisions++;
      return move;
    };
  }
}

export async function arena(
  game: string,
  challenger: string,
  opponent: string,
  given: ArenaOptions,
): Promise<void> {
  // The latest version takes every shipped deck.
  const versions = named('game', rulesetVersions, game);
  const ruleset = versions.at(-1) ?? versions[0];
  const players = arenaPlayers(ruleset, wholeNumber('--effort', given.effort, 1, MAX_EFFORT) / 100);
  const stopwatch = new Stopwatch();
  const timed = stopwatch.timing(named(`${ENGLISH.text(ruleset.name)} player`, players, challenger));
  const rival = named(`${ENGLISH.text(ruleset.name)} player`, players, opponent);
  const setup = setupFrom(ruleset, given);
  const { seats } = setup;
  const deals = Math.ceil(wholeNumber('--games', given.games, 1, MAX_GAMES) / seats);

  const output = new TerminalOutput();
  const shares: number[] = [];
  while (shares.length < deals) {
    await output.progress(shares.length * seats, deals * seats);
    shares.push(playDeal(ruleset, setup, timed, rival, `${given.seed}/${shares.length}`));
  }
  await output.progress(deals * seats, deals * seats);

  const result = winRate(shares, seats);
  const { decisions, meanMs } = stopwatch;
  if (given.json) {
    const terms = { ruleset: ruleset.id, challenger, opponent, seats, seed: given.seed };
    output.print(JSON.stringify({ ...terms, ...result, decisions, meanMs }));
    return;
  }
  const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
  output.print(
    `${ENGLISH.text(ruleset.name)}, ${seats} seats: ${challenger} against ${opponent}, seed "${given.seed}"`,
  );
  output.print(
    `Wins ${percent(result.rate)} of ${result.games} games (95% interval ${percent(result.low)} to ${percent(result.high)}; ` +
      `an even share is ${percent(1 / seats)})`,
  );
  output.print(`${meanMs.toFixed(2)} ms of CPU a decision, over ${decisions} decisions`);
}
