import { type ChainEvent, isMatchEvent } from '../../../src/domain/match/events.js';
import { tableSchema } from '../../../src/domain/match/game-shapes.js';
import { sameMove } from '../../../src/domain/match/same-move.js';
import { leaversOf, rulesetOf, waitingFor } from '../../../src/domain/match/state.js';
import { range } from '../../../src/domain/rules/lists.js';
import type { Move, Viewer } from '../../../src/domain/rules/ruleset.js';
import { jsonWriter } from '../../../src/infra/http/json-writer.js';
import type { Branch } from './branch.js';
import { same, throughJson } from './same.js';

const tableJson = jsonWriter(tableSchema);

/** Parsing drops what is undeclared, so a value that survives it unchanged has no such field. */
function fits(schema: { parse(value: unknown): unknown } | undefined, value: unknown, what: string) {
  same(value, throughJson(schema?.parse(value) ?? null), `${what} fits its schema, with no other fields`);
}

export function checkEvent(branch: Branch, event: ChainEvent, viewer: Viewer) {
  if (isMatchEvent(event)) return;
  const ruleset = rulesetOf(branch.state);
  const { type, data } = event;
  fits(ruleset.schemas.events[type], data, type);
  same(ruleset.redact({ type, data }, 'all'), { type, data }, `${type} is whole for all`);
  const seen = branch.seen(event, viewer);
  fits(ruleset.schemas.events[type], seen.data, `a redacted ${type}`);
  same(
    /[.!]$/.test(seen.text) && !/undefined|NaN|\[object/.test(seen.text),
    true,
    `"${seen.text}" is a sentence`,
  );
}

export function checkTable(branch: Branch, viewer: Viewer) {
  const { table } = branch.view(viewer);
  fits(rulesetOf(branch.state).schemas.table, table, 'the table');
  same(table, JSON.parse(tableJson(table!)), 'the table is whole as streams write it');
}

export function checkLegalMoves(branch: Branch) {
  const { schemas } = rulesetOf(branch.state);
  const seats = range(branch.state.seats.length);
  const able = seats.filter((seat) => branch.legalMoves(seat).length > 0);
  same(waitingFor(branch.state), able, 'the seats waited for are those with legal moves');
  same(able.length > 0, branch.state.status === 'running', 'a game waits for somebody until it is over');
  same(
    able.filter((seat) => leaversOf(branch.state).includes(seat)),
    [],
    'no seat that left is waited for',
  );
  for (const seat of able) {
    const moves = branch.legalMoves(seat);
    same(new Set(moves.map((move) => JSON.stringify(move))).size, moves.length, 'no move is listed twice');
    for (const move of moves) fits(schemas.moves[move.type], move, `the move ${move.type}`);
  }
}

export function checkRefused(branch: Branch, seat: number, moves: readonly Move[]) {
  const legal = branch.legalMoves(seat);
  const trial = branch.fork();
  for (const move of moves.filter((move) => !legal.some((other) => sameMove(other, move)))) {
    same(trial.refusal(seat, move) !== null, true, `${JSON.stringify(move)}, off the list, is refused`);
  }
  same(trial.state, branch.state, 'a refusal changes nothing');
}

export function checkResult({ state }: Branch) {
  const { winners, ranks } = state.result!;
  const first = range(ranks.length).filter((seat) => ranks[seat] === 1);
  same(winners, first, 'the winners are the seats ranked first');
  same(
    winners.filter((seat) => leaversOf(state).includes(seat)),
    [],
    'no seat that left wins',
  );
  const places = ranks.map((rank) => 1 + ranks.filter((other) => other < rank).length);
  same(ranks, places, 'every seat is ranked once');
}
