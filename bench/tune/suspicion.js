// Trains the net by which the strong Ninjitsu bot guesses hidden cards, on games of casual bots.
// docs/bot-design.md has the method.
import { writeFileSync } from 'node:fs';
import { ninjitsuV2 as ninjitsu } from '../../dist/domain/rules/ninjitsu/ninjitsu.js';
import { hasSeen } from '../../dist/domain/rules/ninjitsu/state.js';
import { LocalPlay } from '../../dist/domain/strategy/local-play.js';
import { loreFor, moveCasually } from '../../dist/domain/strategy/ninjitsu/casual.js';
import { cardFeatures } from '../../dist/domain/strategy/ninjitsu/features.js';
import { Net } from '../../dist/domain/strategy/ninjitsu/net.js';
import { Tells } from '../../dist/domain/strategy/ninjitsu/tells.js';
import { Rng } from '../../dist/domain/strategy/rng.js';
import { freshWeights, Learner } from './learner.js';
import { setupsFor } from './setups.js';

const GAMES = Number(process.argv[2] ?? 100_000);
const [UNITS, BATCH, RATE] = [40, 16, 0.006];
const REPORT_EVERY = 10_000;

const rng = new Rng('tune/suspicion');
const setups = setupsFor([2, 2, 3, 4, 4, 4, 4, 5]);
const sample = ninjitsu.initial(setups[0]);
const inputs =
  new Tells(sample).features(0, null).length + cardFeatures(Object.values(sample.cards)[0]).length;
const net = new Net(freshWeights(inputs, UNITS, rng));
const learner = new Learner(net);
let [gained, guesses] = [0, 0];

/** Makes the cards that are `held` likelier among the `unseen`, in a place with these tells. */
function learn(state, tells, held, unseen) {
  const shared = net.feed(net.begin(), tells);
  const kinds = [...new Set(unseen)].map((id) => {
    const features = cardFeatures(state.cards[id]);
    const sums = net.feed(shared.slice(), features, tells.length);
    const copies = unseen.filter((other) => other === id).length;
    return { id, features, sums, copies, odd: copies * Math.exp(net.output(sums)) };
  });
  const total = kinds.reduce((sum, { odd }) => sum + odd, 0);
  const common = new Float64Array(UNITS);
  for (const { id, features, sums, copies, odd } of kinds) {
    const found = held.filter((card) => card === id).length;
    gained += found && found * Math.log2(odd / total / (copies / unseen.length));
    const slopes = learner.pushOutput(sums, found - (held.length * odd) / total);
    learner.pushInputs(slopes, features, tells.length);
    for (let unit = 0; unit < UNITS; unit++) common[unit] += slopes[unit];
  }
  learner.pushInputs(common, tells);
  learner.pushConstant(common);
  guesses += held.length;
}

/** Seat 0 guesses the cards of one rival. */
function guess(state, tells) {
  const secretsOf = ({ collection }) => collection.filter((placed) => !hasSeen(placed, 0));
  const unseen = [
    ...state.deck,
    ...state.seats.slice(1).flatMap((seat) => [...seat.hand, ...secretsOf(seat).map(({ card }) => card)]),
  ];
  const rival = 1 + rng.below(state.seats.length - 1);
  const own = state.seats[rival];
  if (own.hand.length > 0) learn(state, tells.features(rival, null), own.hand, unseen);
  for (const { slot, card } of secretsOf(own)) learn(state, tells.features(rival, slot), [card], unseen);
}

function playGame(setup) {
  const [events, lore] = [[], loreFor(setup)];
  const play = new LocalPlay(ninjitsu, ninjitsu.initial(setup), rng.chance(), 0, events);
  const tells = new Tells(play.state);
  ninjitsu.start(play, setup);
  while (ninjitsu.advance(play) === null && play.state.turn < 80) {
    for (const event of events.splice(0)) tells.see(ninjitsu.redact(event, 0));
    const [seat] = ninjitsu.waitingFor(play.state);
    if (seat === 0 && play.state.question?.kind === 'turn') guess(play.state, tells);
    moveCasually(play, seat, lore, rng);
  }
}

for (let game = 1; game <= GAMES; game++) {
  playGame(rng.pick(setups));
  if (game % BATCH === 0) learner.step(RATE * (1.02 - game / GAMES));
  if (game % REPORT_EVERY !== 0) continue;
  console.log(`${game} games: it knew ${(gained / guesses).toFixed(3)} bits of a hidden card.`);
  [gained, guesses] = [0, 0];
}

writeFileSync(
  new URL('../../src/domain/strategy/ninjitsu/learnt/suspicion.ts', import.meta.url),
  `// Written by \`node bench/tune/suspicion.js ${GAMES}\`.
import type { NetWeights } from '../net.js';

export const SUSPICION: NetWeights = ${JSON.stringify(learner.weights)};
`,
);
