// Trains the strong Ninjitsu bot's nets from nothing, and writes them to src/domain/strategy/ninjitsu/learnt.
// docs/bot-design.md has the method.
import { writeFileSync } from 'node:fs';
import { range } from '../../dist/domain/rules/lists.js';
import { ninjitsuV2 as ninjitsu } from '../../dist/domain/rules/ninjitsu/ninjitsu.js';
import { LocalPlay } from '../../dist/domain/strategy/local-play.js';
import { loreFor, moveCasually } from '../../dist/domain/strategy/ninjitsu/casual.js';
import { worldFeatures } from '../../dist/domain/strategy/ninjitsu/features.js';
import { Intuition, RATING_UNIT, sightOf } from '../../dist/domain/strategy/ninjitsu/intuition.js';
import { Outlook } from '../../dist/domain/strategy/ninjitsu/outlook.js';
import { PlayOuts } from '../../dist/domain/strategy/ninjitsu/play-out.js';
import { Rng } from '../../dist/domain/strategy/rng.js';
import { freshWeights, Learner, Lessons } from './learner.js';

const [SEATS, GAMES] = [Number(process.argv[2] ?? 2), Number(process.argv[3] ?? 300_000)];
const [BATCH, RATE, REVISIONS] = [192, 0.0015, 2];
/** How much of a turn's worth comes from later turns, and not from the next estimate. */
const LAMBDA = 0.5;
/** The share of decisions in which moves are played out and compared, and how many moves. */
const [COMPARED, RIVAL_MOVES] = [0.35, 4];
/** The share of decisions in which a move is tried that may not be the best, so that its positions are known too. */
const CURIOSITY = 0.25;
/** A move that is rated this much lower is tried e times less often. */
const TEMPERATURE = 0.05;
const MIXES = [
  ...range(3).map(() => ['academy']),
  ...range(6).map(() => ['academy', 'cuttle']),
  ['academy', 'night-school', 'harbour'],
];

const rng = new Rng(`tune/intuition/${SEATS}`);
const setups = (SEATS === 2 ? [2] : [4, 4, 4, 4, 4, 4, 4, 4, 3, 5]).flatMap((seats) =>
  MIXES.map((names) => ({
    seats,
    options: ninjitsu.schemas.options.parse({ decks: names }),
    decks: names.map((name) => ninjitsu.decks.shipped.get(name)),
    deal: null,
  })),
);
const undealt = new Map(setups.map((setup) => [setup, ninjitsu.initial(setup)]));

function dealt(setup) {
  const play = new LocalPlay(ninjitsu, ninjitsu.clone(undealt.get(setup)), rng.chance());
  ninjitsu.start(play, setup);
  return play;
}

function freshIntuition() {
  const [{ state }, lore] = [dealt(setups[0]), loreFor(setups[0])];
  const { table, moves } = sightOf(new Outlook(state, 0, lore), [{ type: 'draw' }]);
  return new Intuition({
    moves: freshWeights([table.length + moves[0].length, 64, 16, 1], rng),
    worlds: freshWeights([worldFeatures(state, 0, lore).length, SEATS === 2 ? 64 : 96, 24, 1], rng),
  });
}

const intuition = freshIntuition();
const [actor, critic] = [new Learner(intuition.moves), new Learner(intuition.worlds)];
const [comparisons, positions] = [new Lessons(40_000), new Lessons(100_000)];

/** The moves in a random order, in which the better tend to come first. */
function shortlist(ratings) {
  const luck = ratings.map((rating) => rating / TEMPERATURE - Math.log(-Math.log(rng.fraction() + 1e-12)));
  return range(ratings.length).sort((a, b) => luck[b] - luck[a]);
}

/** Moves meet the same hidden cards and the same luck, so that little noise is left in their differences. */
function compare(state, lore, moves, sight, tried) {
  const [playOuts, luck] = [new PlayOuts(0, lore, intuition), rng.word()];
  comparisons.add({
    sight: { table: sight.table, moves: tried.map((index) => sight.moves[index]) },
    chances: tried.map((index) => playOuts.chanceAfter(state, moves[index], luck)),
  });
}

/** Says whether the move was the one that the net rates best. */
function decide(play, seat, lore, isLearning) {
  const moves = ninjitsu.legalMoves(play.state, seat);
  let [best, chosen] = [0, 0];
  if (moves.length > 1) {
    const sight = sightOf(new Outlook(play.state, seat, lore), moves);
    const ratings = intuition.rate(sight);
    const order = shortlist(ratings);
    if (isLearning && rng.fraction() < COMPARED)
      compare(play.state, lore, moves, sight, order.slice(0, RIVAL_MOVES));
    best = ratings.indexOf(Math.max(...ratings));
    chosen = isLearning && rng.fraction() < CURIOSITY ? order[0] : best;
  }
  ninjitsu.decide(play, seat, moves[chosen]);
  return chosen === best;
}

/** Seat 0 learns. One rival in twelve plays as it does, so that it does not only learn the casual bot's habits. */
function playGame(setup, isLearning) {
  const [play, lore, turns] = [dealt(setup), loreFor(setup), []];
  const isPeer = range(setup.seats).map((seat) => seat === 0 || (isLearning && rng.below(12) === 0));
  for (;;) {
    const winners = ninjitsu.advance(play)?.standings[0];
    if (winners) return { turns, won: winners.includes(0) ? 1 / winners.length : 0 };
    const [seat] = ninjitsu.waitingFor(play.state);
    if (isLearning && seat === 0 && play.state.question?.kind === 'turn')
      turns.push({ features: worldFeatures(play.state, 0, lore), isTypical: true });
    if (!isPeer[seat]) moveCasually(play, seat, lore, rng);
    else if (!decide(play, seat, lore, isLearning && seat === 0) && turns.length > 0)
      turns.at(-1).isTypical = false;
  }
}

/** What follows a move of curiosity says nothing about the position before it. */
function notePositions({ turns, won }) {
  let outcome = won;
  for (const { features, isTypical } of turns.toReversed()) {
    const chance = intuition.chanceFrom(features);
    if (isTypical) positions.add({ features, outcome });
    outcome = isTypical ? LAMBDA * outcome + (1 - LAMBDA) * chance : chance;
  }
}

function learnPosition({ features, outcome }) {
  critic.pushOutput(outcome - intuition.chanceFrom(features));
  critic.first.pushInputs(features);
}

function learnComparison({ sight: { table, moves }, chances }) {
  const { first } = intuition.moves;
  const shared = first.begin().feed(table, moves[0].length).sums.slice();
  const rated = (move) => {
    first.begin(shared).feed(move);
    return intuition.moves.output();
  };
  const errors = moves.map((move, index) => chances[index] / RATING_UNIT - rated(move));
  const mean = errors.reduce((a, b) => a + b) / errors.length;
  const slopes = new Float64Array(shared.length);
  moves.forEach((move, index) => {
    rated(move);
    actor.pushOutput(errors[index] - mean);
    actor.first.pushInputs(move);
    for (let unit = 0; unit < slopes.length; unit++) slopes[unit] += actor.first.slopes[unit];
  });
  actor.first.pushInputs(table, moves[0].length, slopes);
}

const courses = [
  { learner: critic, lessons: positions, learn: learnPosition, done: 0 },
  { learner: actor, lessons: comparisons, learn: learnComparison, done: 0 },
];

function study(rate) {
  for (const course of courses) {
    for (; course.done + BATCH <= course.lessons.count * REVISIONS; course.done += BATCH) {
      for (let lesson = 0; lesson < BATCH; lesson++) course.learn(rng.pick(course.lessons.items));
      course.learner.step(rate);
    }
  }
}

function save(played) {
  const [file, name] = SEATS === 2 ? ['two-seats', 'TWO_SEATS'] : ['more-seats', 'MORE_SEATS'];
  writeFileSync(
    new URL(`../../src/domain/strategy/ninjitsu/learnt/${file}.ts`, import.meta.url),
    `// Written by \`node bench/tune/intuition.js ${SEATS} ${GAMES}\`, after ${played} games.
import type { IntuitionWeights } from '../intuition.js';

export const ${name}: IntuitionWeights = ${JSON.stringify({ moves: actor.weights, worlds: critic.weights })};
`,
  );
}

const winRate = (setup) => range(2000).reduce((sum) => sum + playGame(setup, false).won, 0) / 20;

for (let game = 1; game <= GAMES; game++) {
  notePositions(playGame(rng.pick(setups), true));
  study(RATE * (1.02 - game / GAMES));
  if (game % Math.ceil(GAMES / 10) !== 0 && game < GAMES) continue;
  const [alone, mixed] = [setups[0], setups[3]].map((setup) => winRate(setup).toFixed(1));
  console.log(`${game} games: without a search it wins ${alone}%, and ${mixed}% with cuttle.`);
  save(game);
}
