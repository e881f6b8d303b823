import { createHash } from 'node:crypto';
import { EVERY_ONGOING, isAction } from './every-card.js';
import { Transcript } from './transcript.js';

const TRIES = { ninjan: 3000, ninjitsu: 4000 };
const TRIES_WITH_DECK = 60;
const NAMES = ['Kunai', 'Smoke', 'Rope', 'Mask'];

/** The same name always throws the same numbers. */
function dice(name) {
  let throws = 0;
  const below = (bound) => createHash('sha256').update(`${name} ${throws++}`).digest().readUInt32BE() % bound;
  return { below, pick: (items) => items[below(items.length)] };
}

/** A line without its names and numbers, but for the numbers that change the grammar. */
function plainShapeOf(line) {
  return line
    .replace(/^ {2}\? \w+: .*\. (Will you\?|Choose the \w+)$/, '? $1')
    .replace(/(Seat|slot|Turn|Round|Bout|seat) \d+/g, '$1')
    .replace(new RegExp(`${NAMES.join('|')}|(rock|paper|scissors) -?\\d+`, 'g'), 'Card')
    .replace(/\(\d+ of \d+\)/, '(progress)')
    .replace(/\b(?!1\b)\d+/g, 'N')
    .replace(/shows (rock|paper|scissors)/g, 'shows suit')
    .replace(/(Card, |Seat, |Seat shows \w+, |; Seat holds [^;.]*)\1+/g, '$1');
}

function ownTerms(seed, seats, cards, options = {}) {
  const own = {
    name: 'Own',
    cards: cards.map((card, index) => ({ id: NAMES[index].toLowerCase(), name: NAMES[index], ...card })),
  };
  return { ruleset: 'ninjitsu', seats, seed, options: { decks: ['own'], ...options }, decks: { own } };
}

/** Few cards with many abilities, so that rare things happen within a few turns. */
function randomTerms(seed, { below, pick }, steps, actions) {
  const seats = 2 + below(2);
  // Picking the verb first gives `play` as many chances as `discard`, which has far more forms.
  const stepOf = (byVerb) => pick(pick(byVerb));
  const cards = NAMES.map(() => ({
    copies: seats + 1 + below(2),
    points: pick([undefined, 1, 1, 3, 8, 21]),
    action: below(4) > 0 ? [stepOf(actions)] : undefined,
    trap: below(2) > 0 ? [stepOf(steps)] : undefined,
    permanent: below(2) > 0 ? [pick([pick(EVERY_ONGOING), { trapProof: true }, { target: -20 }])] : undefined,
  }));
  return ownTerms(seed, seats, cards, { victory: pick(['automatic', 'automatic', 'claim']) });
}

/** Plays on until `choose` gives no instruction, or the game ends. */
function played(rules, terms, choose) {
  const transcript = new Transcript(rules).do('game', terms);
  const { game } = transcript;
  for (let made = 0; game.waitingFor.length > 0; made++) {
    const [seat] = game.waitingFor;
    const moves = game.view(seat).legalMoves.map((move) => ({ ...move, n: undefined, label: undefined }));
    const instruction = choose(seat, moves, made);
    if (!instruction) break;
    transcript.do(...instruction);
  }
  return transcript.lines;
}

function* randomGames(rules, steps) {
  const byVerb = (list) =>
    [...new Set(list.map((step) => step.do))].map((verb) => list.filter((step) => step.do === verb));
  const [traps, actions] = [byVerb(steps), byVerb(steps.filter((step) => isAction(rules, step)))];
  for (const [ruleset, tries] of Object.entries(TRIES)) {
    for (let number = 0; number < tries; number++) {
      const seed = `${ruleset} ${number}`;
      const { below, pick } = dice(seed);
      const ninjan = ruleset === 'ninjan';
      const terms = ninjan
        ? { ruleset, seats: 2 + below(4), seed }
        : randomTerms(seed, { below, pick }, traps, actions);
      // Seats that always throw alike never break their tie, and share the win.
      const throwsAlike = below(3) === 0;
      yield played(rules, terms, (seat, moves, made) => {
        if (!ninjan && made >= 30) return null;
        if (below(ninjan ? 300 : 60) === 0) return ['resign', seat];
        return ['move', seat, throwsAlike && moves[0].type === 'throw' ? moves[0] : pick(moves)];
      });
    }
  }
}

/** What random play does not reach: the limit of steps in a turn, and each way to meet the limit of turns. */
function* gamesAtLimits(rules) {
  const ten = (step) => Array(10).fill(step);
  const prefer = (moves, as) => moves.find((move) => move.as === as) ?? moves[0];
  const chain = { copies: 20, action: [...ten({ do: 'draw' }).slice(1), { do: 'play' }] };
  yield played(rules, ownTerms('steps', 2, [chain]), (seat, moves, made) =>
    made < 12 ? ['move', seat, prefer(moves, 'action')] : null,
  );
  for (const [points, treasures] of [
    [1, 1],
    [1, 2],
    [2, 1],
    [2, 2],
  ]) {
    const sleep = { copies: 20, points, action: ten({ do: 'skip', of: 'everyone' }) };
    yield played(rules, ownTerms('turns', 2, [sleep]), (seat, moves, made) => [
      'move',
      seat,
      prefer(moves, made < treasures ? 'treasure' : 'action'),
    ]);
  }
}

/** A trap lets its victim pick what to steal back. */
function stolenBack(rules) {
  const card = {
    copies: 20,
    points: 1,
    trap: [{ do: 'steal', cards: 'treasure', to: 'victim', by: 'victim' }],
  };
  const wanted = ['secret', 'treasure', 'treasure', 'treasure', 'treasure', 'steal', 'choose'];
  return played(rules, ownTerms('victim', 2, [card], { firstSeat: 0 }), (seat, moves, made) => {
    const move = moves.find(({ type, as }) => (as ?? type) === wanted[made]);
    return made < wanted.length ? ['move', seat, move] : null;
  });
}

/** Three seats tie for the lead about once in some thousand games. Then two drop out at once. */
function threeWayTie(rules) {
  for (let number = 0; ; number++) {
    const terms = { ruleset: 'ninjan', seats: 4, seed: `tie ${number}` };
    const game = new rules.LocalGame(terms);
    while (game.waitingFor.length > 0) {
      const [seat] = game.waitingFor;
      const [move] = game.view(seat).legalMoves;
      if (move.type === 'throw') break;
      game.move(seat, move);
    }
    if (game.waitingFor.length < 3) continue;
    const [winner] = game.waitingFor;
    return played(rules, terms, (seat, moves) => {
      const loses = moves[0].type === 'throw' && seat !== winner;
      return ['move', seat, moves[loses ? 1 : 0]];
    });
  }
}

/** The game as far as the instruction that gave line `index`. */
function cutAfter(lines, index) {
  const next = lines.findIndex((line, at) => at > index && !line.startsWith(' '));
  return next < 0 ? lines : lines.slice(0, next);
}

/** Out of thousands of games, the shortest beginnings that between them have every shape of sentence. */
function shortest(sources, kept = [], shapeOf = plainShapeOf) {
  const soonest = new Map();
  for (const games of sources) {
    for (const lines of games) {
      lines.forEach((line, index) => {
        const shape = line.startsWith(' ') && shapeOf(line);
        if (shape && index < (soonest.get(shape)?.index ?? Infinity)) soonest.set(shape, { lines, index });
      });
    }
  }
  const covered = new Set(kept.flat().map(shapeOf));
  for (const [shape, { lines, index }] of [...soonest].sort(([, a], [, b]) => b.index - a.index)) {
    if (covered.has(shape)) continue;
    kept.unshift(cutAfter(lines, index));
    for (const line of kept[0]) covered.add(shapeOf(line));
  }
  return `${kept.flat().join('\n')}\n`;
}

export function playthroughs(rules, steps) {
  return shortest([randomGames(rules, steps), gamesAtLimits(rules)], [stolenBack(rules), threeWayTie(rules)]);
}

function* gamesWith(rules, own) {
  for (let number = 0; number < TRIES_WITH_DECK; number++) {
    const seed = `later ${number}`;
    const { pick } = dice(seed);
    const terms = {
      ruleset: 'ninjitsu',
      seats: 3,
      seed,
      options: { decks: ['cuttle', 'own'] },
      decks: { own },
    };
    yield played(rules, terms, (seat, moves, made) => (made < 120 ? ['move', seat, pick(moves)] : null));
  }
}

/** Deck language 2, as far as `cuttle` and this deck use it. */
export function laterGames(rules, own) {
  const [first] = gamesWith(rules, own);
  const opening = new Transcript(rules).follow(first.join('\n')).do('cards');
  const names = new RegExp(
    opening.game
      .cards()
      .map(({ name }) => name)
      .join('|'),
    'g',
  );
  return shortest([gamesWith(rules, own)], [opening.lines], (line) =>
    plainShapeOf(line.replace(names, 'Card')),
  );
}

/** A whole game with the cards that ship, for each ruleset. */
export function shippedGames(rules) {
  const decks = ['academy', 'night-school', 'harbour'];
  const games = [{ ruleset: 'ninjan' }, { ruleset: 'ninjitsu', options: { decks } }].map((terms) => {
    const { pick } = dice(terms.ruleset);
    const whole = { ...terms, seats: 3, seed: 'shipped' };
    const lines = played(rules, whole, (seat, moves) => ['move', seat, pick(moves)]);
    return new Transcript(rules).follow(lines.join('\n')).do('cards').text;
  });
  return games.join('');
}
