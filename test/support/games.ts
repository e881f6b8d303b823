import { DECK } from '../../src/domain/rules/ninjan/cards.js';
import { Rng } from '../../src/domain/strategy/rng.js';
import type { Json, Player } from './api.js';
import type { TestServer } from './server.js';

/** The games whose scenarios these tests know. The shared battery takes every game of the catalogue. */
export const RULESETS = ['ninjan', 'ninjitsu'];

/** A shuffled deck that is the same in every run. */
export const FIXED_NINJAN_DEAL = new Rng(1).chance().shuffle(DECK).items;

const LOW_CARDS = ['caltrops', 'shuriken', 'sleight-of-hand', 'tripwire'].flatMap((id) => [id, id, id]);

/** A deal for up to three seats that nobody wins in two turns, as a lucky hand of Ninjitsu can. */
export const slowDeal = (ruleset: string) => (ruleset === 'ninjitsu' ? LOW_CARDS : undefined);

/** A game and its players, by seat. */
export interface Table {
  id: string;
  players: Player[];
}

/** Creates a game and fills it, with new players unless some are given. */
export async function startGame(server: TestServer, game: Json = {}, given?: Player[]): Promise<Table> {
  const players = given ?? (await server.players(game.seats ?? 2));
  const created = await players[0]!.create({ ruleset: 'ninjan', seats: players.length, ...game });
  for (const player of players.slice(1)) await player.join(created);
  return { id: created.id, players };
}

export interface PlayOptions {
  seed?: number;
  /** Stops after so many moves. */
  moves?: number;
  /** Hears each view that a move is answered with. */
  onMove?: (view: Json, seat: number, move: Json) => unknown;
}

/** Plays as a client that knows no rules: it posts back items of `legalMoves`. Returns the last view. */
export async function play({ id, players }: Table, { seed = 1, moves = Infinity, onMove }: PlayOptions = {}) {
  const rng = new Rng(seed);
  let view = await players[0]!.view(id);
  for (let made = 0; made < moves && view.status === 'running'; made++) {
    const seat: number = rng.pick(view.waitingFor);
    if (view.you !== seat) view = await players[seat]!.view(id);
    const move: Json = rng.pick(view.legalMoves);
    view = await players[seat]!.move(id, move);
    await onMove?.(view, seat, move);
  }
  return view;
}
