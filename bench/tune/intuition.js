// Trains the strong Ninjitsu bot's nets from nothing, and writes them to src/domain/strategy/ninjitsu/learnt.
// docs/bot-design.md has the method.
import { writeFileSync } from 'node:fs';
import { range } from '../../dist/domain/rules/lists.js';
import { ninjitsuV2 as ninjitsu } from '../../dist/domain/rules/ninjitsu/ninjitsu.js';
import { LocalPlay } from '../../dist/domain/strategy/local-play.js';
import { loreFor, moveCasually } from '../../dist/domain/strategy/ninjitsu/casual.js';
import {
  moveFeatures,
  tableFeatures,
  worldFeatures,
  worldInputs,
} from '../../dist/domain/strategy/ninjitsu/features.js';
import { Intuition } from '../../dist/domain/strategy/ninjitsu/intuition.js';
import { Outlook } from '../../dist/domain/strategy/ninjitsu/outlook.js';
import { Rng } from '../../dist/domain/strategy/rng.js';
import { freshWeights, Learner } from './learner.js';

const [SEATS, GAMES] = [Number(process.argv[2] ?? 2), Number(process.argv[3] ?? 300_000)];
const [UNITS, BATCH, RATE] = [32, 48, 0.004];
/** How much of a turn's credit comes from later turns, and not from the next estimate. */
const LAMBDA = 0.6;
const MIXES = [['academy'], ['academy', 'cuttle']]
  .flatMap((mix) => [mix, mix, mix, mix])
  .concat([['academy', 'night-school', 'harbour']]);

const rng = new Rng(`tune/intuition/${SEATS}`);
const setups = (SEATS === 2 ? [2] : [3, 4, 4, 4, 4, 4, 5]).flatMap((seats) =>
  MIXES.map((names) => ({
    seats,
    options: ninjitsu.schemas.options.parse({ decks: names }),
    decks: names.map((name) => ninjitsu.decks.shipped.get(name)),
    deal: null,
  })),
);

function dealt(setup) {
  const play = new LocalPlay(ninjitsu, ninjitsu.initial(setup), rng.chance());
  ninjitsu.start(play, setup);
  return play;
}

const sample = new Outlook(dealt(setups[0]).state, 0, loreFor(setups[0]));
const moveInputs = tableFeatures(sample).length + moveFeatures(sample, { type: 'draw' }, 0).length;
const intuition = new Intuition({
  moves: freshWeights(moveInputs, UNITS, rng),
  worlds: freshWeights(worldInputs(SEATS), UNITS, rng),
});
const [actor, critic] = [new Learner(intuition.moves), new Learner(intuition.worlds)];

/** Draws a move by the net's odds, and gives what is needed to learn from it. */
function decide(play, seat, lore) {
  const moves = ninjitsu.legalMoves(play.state, seat);
  const seen = [];
  const witness = (table, move, sums) => seen.push({ table, move, sums: sums.slice() });
  const ratings =
    moves.length > 1 ? intuition.rate(new Outlook(play.state, seat, lore), moves, witness) : [0];
  const best = Math.max(...ratings);
  const weights = ratings.map((rating) => Math.exp(rating - best));
  const total = weights.reduce((a, b) => a + b);
  let [chosen, roll] = [0, rng.fraction() * total];
  while (chosen < moves.length - 1 && (roll -= weights[chosen]) >= 0) chosen++;
  ninjitsu.decide(play, seat, moves[chosen]);
  return { seen, chosen, odds: weights.map((weight) => weight / total) };
}

/** Seat 0 learns. One rival in eight plays as it does, so that it does not only learn the casual bot's habits. */
function playGame(setup) {
  const [play, lore, turns] = [dealt(setup), loreFor(setup), []];
  const isPeer = range(setup.seats).map(() => rng.below(8) === 0);
  for (;;) {
    const winners = ninjitsu.advance(play)?.standings[0];
    if (winners) return { turns, won: winners.includes(0) ? 1 / winners.length : 0 };
    const [seat] = ninjitsu.waitingFor(play.state);
    if (seat === 0 && play.state.question?.kind === 'turn') {
      const features = worldFeatures(play.state, 0);
      const sums = intuition.worlds.feed(intuition.worlds.begin(), features);
      turns.push({
        features,
        sums,
        chance: 1 / (1 + Math.exp(-intuition.worlds.output(sums))),
        decisions: [],
      });
    }
    if (seat !== 0 && !isPeer[seat]) moveCasually(play, seat, lore, rng);
    else {
      const decision = decide(play, seat, lore);
      if (seat === 0) turns.at(-1)?.decisions.push(decision);
    }
  }
}

/** A little is given for keeping several moves in play, without which the net soon stops trying any. */
function reinforce({ seen, chosen, odds }, advantage, curiosity) {
  if (seen.length === 0) return;
  const entropy = -odds.reduce((sum, odd) => sum + odd * Math.log(odd + 1e-12), 0);
  const shared = new Float64Array(UNITS);
  seen.forEach(({ table, move, sums }, index) => {
    const odd = odds[index];
    const push =
      advantage * (Number(index === chosen) - odd) - curiosity * odd * (Math.log(odd + 1e-12) + entropy);
    if (Math.abs(push) < 1e-4) return;
    const slopes = actor.pushOutput(sums, push);
    actor.pushInputs(slopes, move, table.length);
    for (let unit = 0; unit < UNITS; unit++) shared[unit] += slopes[unit];
  });
  actor.pushInputs(shared, seen[0].table);
  actor.pushConstant(shared);
}

function learnFrom({ turns, won }, curiosity) {
  let outcome = won;
  for (const { features, sums, chance, decisions } of turns.toReversed()) {
    for (const decision of decisions) reinforce(decision, outcome - chance, curiosity);
    const slopes = critic.pushOutput(sums, outcome - chance);
    critic.pushInputs(slopes, features);
    critic.pushConstant(slopes);
    outcome = LAMBDA * outcome + (1 - LAMBDA) * chance;
  }
}

let wins = 0;
for (let game = 1; game <= GAMES; game++) {
  const left = 1 - game / GAMES;
  const played = playGame(rng.pick(setups));
  learnFrom(played, 0.002 + 0.01 * left);
  wins += played.won;
  if (game % BATCH === 0) for (const learner of [actor, critic]) learner.step(RATE * (0.05 + left));
  if (game % 20_000 !== 0) continue;
  console.log(`${game} games: it won ${(wins / 200).toFixed(1)}% of the last 20,000.`);
  wins = 0;
}

const [file, name] = SEATS === 2 ? ['two-seats', 'TWO_SEATS'] : ['more-seats', 'MORE_SEATS'];
writeFileSync(
  new URL(`../../src/domain/strategy/ninjitsu/learnt/${file}.ts`, import.meta.url),
  `// Written by \`node bench/tune/intuition.js ${SEATS} ${GAMES}\`.
import type { IntuitionWeights } from '../intuition.js';

export const ${name}: IntuitionWeights = ${JSON.stringify({ moves: actor.weights, worlds: critic.weights })};
`,
);
