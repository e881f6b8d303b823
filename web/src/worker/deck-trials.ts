import { HAND_DEALT, ruleset, shippedDecks, unshuffled } from '../../../src/domain/decks/language.js';
import { simulate as playGames } from '../../../src/domain/decks/simulate.js';
import type { Speech } from '../../../src/domain/messages/speech.js';
import { casualMove } from '../../../src/domain/strategy/levels.js';
import { Rng } from '../../../src/domain/strategy/rng.js';
import type { DeckJobs, Mix } from './deck-jobs.js';

const OWN_DECK = 'workshop';
const PROGRESS_STEPS = 100;

type Setup = Parameters<typeof ruleset.initial>[0];

/** Seat 0 always starts, so that wins by seat show what going first is worth. */
function setupOf({ deck, shipped, seats }: Mix, speech: Speech, deal: string[] | null = null): Setup {
  const decks = [...shipped.flatMap((id) => shippedDecks.get(id) ?? []), deck];
  const options = { decks: [...shipped, OWN_DECK], victory: 'automatic' as const, firstSeat: 0 };
  const setup = { seats, options, decks, deal };
  const faults = ruleset.faults(setup).map(({ detail }) => speech.text(detail));
  if (faults.length > 0) throw new Error([...new Set(faults)].join(' '));
  return setup;
}

export function simulate(job: DeckJobs['simulate']['input'], speech: Speech): DeckJobs['simulate']['output'] {
  const setup = setupOf(job, speech);
  const step = Math.ceil(job.games / PROGRESS_STEPS);
  const report = playGames(setup, casualMove, job.games, '1', (played) => {
    if (played % step === 0) postMessage({ progress: played });
  });
  return {
    ...report,
    names: Object.fromEntries(ruleset.cards(setup, speech).map(({ id, name }) => [id, name])),
  };
}

export function arrange(job: DeckJobs['arrange']['input'], speech: Speech): DeckJobs['arrange']['output'] {
  const { hands, seed, deck } = job;
  const { decks, options } = setupOf(job, speech, hands.flat());
  const rest = new Rng(seed).chance().shuffle(unshuffled(decks)).items;
  for (const card of hands.flat()) rest.splice(rest.indexOf(card), 1);
  const deal = hands.flatMap((hand) => [...hand, ...rest.splice(0, HAND_DEALT - hand.length)]);
  return { ruleset: ruleset.id, seed, deal, options, decks: { [OWN_DECK]: deck } };
}
