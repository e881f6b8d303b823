import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Enough copies of one card to deal two hands. */
const COPIES = 10;

/**
 * Carries out instructions, and writes down each one with all that Makimono says to it, indented.
 * So a transcript holds its own input, and any version can tell it again.
 */
export class Transcript {
  lines = [];
  /** The game that the last `game` instruction began. */
  game;
  #eventsTold = 0;
  #offered = new Set();

  /** `libraries` has the exports of `makimono/rules` and `makimono/record`. Records are read from `folder`. */
  constructor(libraries, folder) {
    this.libraries = libraries;
    this.folder = folder;
  }

  get text() {
    return `${this.lines.join('\n')}\n`;
  }

  /** An instruction is a word, and then its arguments as the items of a JSON list. */
  do(word, ...args) {
    if (word === 'game' || word === 'record') this.lines.push('');
    this.lines.push(`${word} ${JSON.stringify(args).slice(1, -1)}`.trim());
    const instructions = {
      game: (terms) => this.#begin(terms),
      move: (seat, move) => (this.game.move(seat, move), this.#tellGame()),
      resign: (seat) => (this.game.resign(seat), this.#tellGame()),
      cards: () => this.game.cards().forEach((card) => this.#tellCard(card)),
      card: (card, deck) => this.#tellOwnCard(card, deck),
      record: (name) => this.#tellRecord(name),
    };
    instructions[word](...args);
    return this;
  }

  /** Carries out the instructions of another transcript. */
  follow(text) {
    for (const [, word, args] of text.matchAll(/^(\w+)(.*)$/gm)) this.do(word, ...JSON.parse(`[${args}]`));
    return this;
  }

  #say(text) {
    this.lines.push(`  ${text}`);
  }

  #begin(terms) {
    this.game = new this.libraries.LocalGame(terms);
    this.#eventsTold = 0;
    this.#offered.clear();
    this.#tellGame();
  }

  /** `textsFor` gives the sentences of the same events as each viewer reads them. */
  #tellEvents(viewers, textsFor) {
    const [open, ...redacted] = ['all', 'spectator', ...viewers].map(textsFor);
    open.forEach((text, index) => {
      this.#say(text);
      const others = new Set(redacted.map((texts) => texts[index]));
      for (const other of others) if (other !== text) this.#say(`(to some) ${other}`);
    });
    return open.length;
  }

  #tellGame() {
    const { game } = this;
    const textsFor = (viewer) => game.events(viewer, this.#eventsTold).map(({ text }) => text);
    this.#eventsTold += this.#tellEvents(game.view().seats.keys(), textsFor);
    for (const seat of game.waitingFor) {
      const { prompt, legalMoves } = game.view(seat);
      // Most prompts and labels come up again and again, and once a game is enough.
      for (const line of [`? ${prompt.text}`, ...legalMoves.map(({ label }) => `- ${label}`)]) {
        if (!this.#offered.has(line)) this.#say(line);
        this.#offered.add(line);
      }
    }
  }

  #tellCard({ name, text, abilities = [] }) {
    this.#say(text === undefined ? name : `${name}: ${text}`);
    for (const ability of abilities)
      if (!text.includes(ability.text)) this.#say(`(${ability.kind}) ${ability.text}`);
  }

  #tellOwnCard(card, deck = {}) {
    const own = { name: 'Own', ...deck, cards: [{ id: 'card', name: 'Card', copies: COPIES, ...card }] };
    const terms = { ruleset: 'ninjitsu', seats: 2, options: { decks: ['own'] }, decks: { own }, seed: '' };
    this.#tellCard(new this.libraries.LocalGame(terms).cards()[0]);
  }

  #tellRecord(name) {
    const file = readFileSync(join(this.folder, name));
    const replay = (as) => this.libraries.replay(file, { as });
    const { seats } = replay('all');
    this.#say(`(seats) ${seats.map((seat) => seat.name ?? 'nobody').join(', ')}`);
    this.#tellEvents(seats.keys(), (viewer) => replay(viewer).frames.map(({ text }) => text));
  }
}
