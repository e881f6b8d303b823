import { isMatchEvent } from '../../../src/domain/match/events.js';
import { waitingFor } from '../../../src/domain/match/state.js';
import { viewOf } from '../../../src/domain/match/view.js';
import type { Speech } from '../../../src/domain/messages/speech.js';
import { LocalMatch, localPlayerAt } from '../../../src/domain/offline/local-match.js';
import type { RecordedPlayer } from '../../../src/domain/record/format.js';
import { portablePrimitives } from '../../../src/domain/record/portable-primitives.js';
import { recordedNames } from '../../../src/domain/record/replay.js';
import { prove } from '../../../src/domain/record/verify.js';
import type { Move } from '../../../src/domain/rules/ruleset.js';
import { MAX_REMEMBERED_EVENTS, situationIn } from '../../../src/domain/strategy/decisions.js';
import { casualMove, strongMove } from '../../../src/domain/strategy/levels.js';
import { Rng } from '../../../src/domain/strategy/rng.js';
import type { Player } from '../../../src/domain/strategy/strategy.js';
import { replayWithMovements } from './frames.js';
import type { Deal, Fork, Jobs, Stretch } from './jobs.js';
import { recordIn } from './record-file.js';

interface Beginning {
  readonly match: LocalMatch;
  readonly players: readonly RecordedPlayer[];
  /** The events up to here are no news. */
  readonly known: number;
  readonly replies: readonly Move[];
  readonly bot: Player;
}

function dealt({ terms, names, replies }: Deal): Beginning {
  const match = LocalMatch.dealt({ ...terms, seats: names.length });
  const players = names.map((name, seat) => ({ id: localPlayerAt(seat), name }));
  const known = match.events.findLast(isMatchEvent)?.seq ?? 0;
  return { match, players, known, replies, bot: casualMove };
}

async function forked({ file, seq }: Fork): Promise<Beginning> {
  const record = await recordIn(file);
  const { state, events } = prove(record, portablePrimitives);
  const match = LocalMatch.branched(state.id, record.seed, events.slice(0, seq));
  return { match, players: record.players, known: seq, replies: [], bot: strongMove };
}

/** The bot is told only what its seat has seen. The same position always gets the same move. */
function botMove({ state, events }: LocalMatch, bot: Player, seat: number): Move {
  const past = events.length > MAX_REMEMBERED_EVENTS ? [] : events.filter((event) => !isMatchEvent(event));
  return bot(situationIn(state, past, seat), new Rng(`${state.id}/${state.version}`));
}

/** Makes the player's move, and then the others', until the player is asked again or the game is over. */
export async function play(
  { origin, seat: own, made: before, move }: Jobs['play']['input'],
  speech: Speech,
): Promise<Record<keyof Stretch, unknown>> {
  const { match, players, known, replies, bot } = 'file' in origin ? await forked(origin) : dealt(origin);
  const { state } = match;
  const made: { seat: number; move: Move }[] = [];
  const make = (mover: number, chosen: Move): void => {
    match.move(mover, chosen);
    made.push({ seat: mover, move: chosen });
  };
  const isSolo = 'isSolo' in origin && origin.isSolo;
  const playersSeat = (): number => (isSolo ? (waitingFor(state)[0] ?? own) : own);
  const nextBot = (): number | undefined => {
    const waiting = waitingFor(state);
    return waiting.includes(playersSeat()) ? undefined : waiting[0];
  };

  for (const earlier of before) make(earlier.seat, earlier.move);
  const after = move ? state.version : known;
  if (move) make(playersSeat(), move);
  for (let other = nextBot(); other !== undefined; other = nextBot()) {
    const reply = replies[made.filter((each) => each.seat !== own).length];
    make(other, reply ?? botMove(match, bot, other));
  }
  const seat = playersSeat();
  return {
    made,
    replay: replayWithMovements(match, players, seat, speech, after),
    view: viewOf(state, seat, recordedNames(state, players, speech)),
  };
}
