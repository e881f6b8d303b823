import { at } from '../rules/lists.js';
import type { DomainEvent, Ending, Ruleset, Setup } from '../rules/ruleset.js';
import { LocalPlay } from './local-play.js';
import { Rng } from './rng.js';
import type { Player, Situation } from './strategy.js';

export interface BotGame {
  /** The ruleset's events, with nothing hidden. */
  readonly events: readonly DomainEvent[];
  readonly ending: Ending;
  readonly scores: readonly number[];
  /** The last table, with every card shown. */
  readonly table: object;
  readonly decisions: number;
}

/** What the seat knows. The table and events are worked out when read, so read them before the state changes. */
export function situationOf(
  ruleset: Ruleset,
  { seats, options, decks }: Situation['setup'],
  state: object,
  events: readonly DomainEvent[],
  seat: number,
): Situation {
  let table: object | undefined;
  let seen: DomainEvent[] | undefined;
  return {
    ruleset,
    setup: { seats, options, decks },
    seat,
    moves: ruleset.legalMoves(state, seat),
    get table() {
      return (table ??= ruleset.view(state, seat));
    },
    get events() {
      return (seen ??= events.map((event) => ruleset.redact(event, seat)));
    },
  };
}

/** Plays a whole game in process, with a player for each seat. One seed gives one deal, whoever plays it. */
export function playBotGame(
  ruleset: Ruleset,
  setup: Setup,
  players: readonly Player[],
  seed: string,
): BotGame {
  const events: DomainEvent[] = [];
  const state = ruleset.initial(setup);
  const play = new LocalPlay(ruleset, state, new Rng(`${seed}/deal`).chance(), 0, events);
  const rngs = players.map((_, seat) => new Rng(`${seed}/seat/${seat}`));
  ruleset.start(play, setup);
  for (let decisions = 0; ; decisions++) {
    const ending = ruleset.advance(play);
    if (ending !== null) {
      ruleset.close(state);
      return { events, ending, scores: ruleset.scores(state), table: ruleset.view(state, 'all'), decisions };
    }
    const seat = at(ruleset.waitingFor(state), 0);
    const situation = situationOf(ruleset, setup, state, events, seat);
    ruleset.decide(play, seat, at(players, seat)(situation, at(rngs, seat)));
  }
}
