// Prints new weights for src/domain/strategy/ninjitsu/weights.ts, starting from those that are there.
import { range } from '../../dist/domain/rules/lists.js';
import { ninjitsu } from '../../dist/domain/rules/ninjitsu/ninjitsu.js';
import { LocalPlay } from '../../dist/domain/strategy/local-play.js';
import { moveCasually } from '../../dist/domain/strategy/ninjitsu/casual.js';
import { Lore } from '../../dist/domain/strategy/ninjitsu/lore.js';
import { weightsFor } from '../../dist/domain/strategy/ninjitsu/weights.js';
import { Rng } from '../../dist/domain/strategy/rng.js';
import { climb } from './climb.js';

const GAMES = 120;
const STEPS = Number(process.argv[2] ?? 1000);
const MIXES = [['academy'], ['academy'], ['academy'], ['academy', 'night-school', 'harbour']];

function setupOf(seats, names) {
  const options = ninjitsu.schemas.options.parse({ decks: names });
  return { seats, options, decks: names.map((name) => ninjitsu.decks.shipped.get(name)), deal: null };
}

function winners(setup, lores, seed) {
  const play = new LocalPlay(ninjitsu, ninjitsu.initial(setup), new Rng(seed).chance());
  const rng = new Rng(`${seed}/moves`);
  ninjitsu.start(play, setup);
  for (;;) {
    const ending = ninjitsu.advance(play);
    if (ending) return ending.standings[0];
    const { seat } = play.state.question;
    if (lores[seat]) moveCasually(play, seat, lores[seat], rng);
    else ninjitsu.decide(play, seat, rng.pick(ninjitsu.legalMoves(play.state, seat)));
  }
}

/** The share of games won against the current weights, and in one game of five against random moves. */
function winShare(seats, weights, seed, current) {
  const setup = setupOf(seats, new Rng(seed).pick(MIXES));
  const [own, peer] = [weights, current].map((each) => new Lore(setup.decks, each));
  const won = range(GAMES).filter((game) => {
    const lores = range(seats).map((seat) => (seat === 0 ? own : game % 5 === 0 ? null : peer));
    return winners(setup, lores, `${seed}/${game}`).includes(0);
  });
  return won.length / GAMES;
}

for (const seats of [2, 4]) {
  const score = (...trial) => winShare(seats, ...trial);
  console.log(seats, climb(weightsFor(seats), score, { steps: STEPS, nudge: 0.12, rate: 0.2 }));
}
