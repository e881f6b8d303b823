import { setTimeout as sleep } from 'node:timers/promises';

const DAY_SECONDS = 86_400;
const BY_POST = {
  startSeconds: 10 * DAY_SECONDS,
  incrementSeconds: DAY_SECONDS,
  capSeconds: 14 * DAY_SECONDS,
  onTimeout: 'autoplay',
};
const NAMES = ['Aiko', 'Zoë', '李雷', 'Dara', 'Emre'];
const [AIKO, ZOE, LEI, DARA, EMRE] = NAMES.keys();
/** By then the server has announced a game that stands still. */
const ANNOUNCING_MS = 5000;
const ADDRESS = 'zoe@example.org';

async function until(what, isSo) {
  for (const deadline = Date.now() + 60_000; !(await isSo()); await sleep(200)) {
    if (Date.now() > deadline) throw new Error(`It never came about that ${what}.`);
  }
}

/** Leaves a release's server in the middle of everything, by its HTTP API alone. */
export class BusyService {
  players = [];
  /** By name, each with its `id` and the index of each seat's player. */
  games = {};
  /** By name, each with its `id`, `secret` and the index of its `owner`. */
  channels = {};

  constructor(url, receiverUrl, mailbox) {
    Object.assign(this, { url, receiverUrl, mailbox });
  }

  async ask(player, method, path, body) {
    const token = this.players[player]?.token;
    const response = await fetch(this.url + path, {
      method,
      body: body && JSON.stringify(body),
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body && { 'content-type': 'application/json' }),
      },
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${text}`);
    return text && JSON.parse(text);
  }

  async fill() {
    for (const name of NAMES) this.players.push(await this.ask(null, 'POST', '/v1/players', { name }));
    await this.#restInsideTrap();
    await this.#restAmongReactions();
    await this.#club();
    await this.#rematches();
    await this.#holidays();
    await this.#notices();
    await this.#start('unannounced', [EMRE, DARA], { ruleset: 'ninjan' });
    await this.#addChannel('unannounced', EMRE, {
      kind: 'webhook',
      quietSeconds: 0,
      notices: ['game.ended'],
    });
    await sleep(ANNOUNCING_MS);
    await until('nothing is about to be sent', () => this.#isQuiet());
  }

  /** Ends a game. A server that is killed next has not announced that, and leaves it in its outbox. */
  endUnannounced() {
    return this.ask(DARA, 'POST', `/v1/games/${this.games.unannounced.id}/resignation`);
  }

  /** What each player is told, wherever the last move of `endUnannounced` changes nothing. */
  async answers() {
    const asked = [];
    for (const player of [AIKO, ZOE, LEI, DARA]) {
      for (const what of ['holiday', 'channels', 'mentions', 'email', 'blocks', 'tournaments'])
        asked.push([player, `/v1/me/${what}`]);
    }
    for (const player of [AIKO, ZOE, LEI]) asked.push([player, '/v1/me/games']);
    for (const [name, { id, owner }] of Object.entries(this.channels)) {
      if (name !== 'unannounced') asked.push([owner, `/v1/me/channels/${id}/deliveries`]);
    }
    for (const [name, { id, seats }] of Object.entries(this.games)) {
      if (name === 'unannounced') continue;
      for (const player of seats) asked.push([player, `/v1/games/${id}`], [player, `/v1/games/${id}/events`]);
    }
    const [trap, first, group] = ['trap', 'first', 'group'].map((name) => `/v1/games/${this.games[name].id}`);
    asked.push([LEI, '/v1/apps'], [null, trap], [AIKO, `${trap}/cards`], [AIKO, `${group}/channel`]);
    for (const what of ['rematch', 'record', 'replay?as=0']) asked.push([AIKO, `${first}/${what}`]);
    const answers = [];
    for (const [player, path] of asked)
      answers.push({ player, path, answer: await this.ask(player, 'GET', path) });
    return answers;
  }

  async #isQuiet() {
    for (const { id, owner } of Object.values(this.channels)) {
      const { items } = await this.ask(owner, 'GET', `/v1/me/channels/${id}/deliveries`);
      if (items.some(({ nextAttemptAt }) => Date.parse(nextAttemptAt) < Date.now() + 60_000)) return false;
    }
    return true;
  }

  async #start(name, seats, terms) {
    const { id, invite } = await this.ask(seats[0], 'POST', '/v1/games', { seats: seats.length, ...terms });
    for (const player of seats.slice(1)) await this.ask(player, 'POST', `/v1/games/${id}/seats`, { invite });
    this.games[name] = { id, seats };
    return `/v1/games/${id}`;
  }

  async #move(game, player, wanted = () => true) {
    const { legalMoves } = await this.ask(player, 'GET', game);
    return this.ask(player, 'POST', `${game}/moves`, legalMoves.find(wanted));
  }

  async #addChannel(name, owner, channel, path = name) {
    const url = `${this.receiverUrl}/${path}`;
    const { id, secret } = await this.ask(owner, 'POST', '/v1/me/channels', { url, ...channel });
    this.channels[name] = { id, secret, owner };
  }

  /** An action steals a secret, whose trap has had one of the two cards that it asks the thief for. */
  async #restInsideTrap() {
    const deal = [
      'tripwire',
      'caltrops',
      'shuriken',
      'caltrops',
      'lantern',
      'shuriken',
      'jade-mask',
      'caltrops',
    ];
    const game = await this.#start('trap', [AIKO, ZOE], {
      ruleset: 'ninjitsu',
      deal,
      options: { firstSeat: 0 },
    });
    await this.#move(game, AIKO, ({ card, as }) => card === 'tripwire' && as === 'secret');
    await this.#move(game, ZOE, ({ card, as }) => card === 'lantern' && as === 'action');
    await this.#move(game, ZOE, ({ type }) => type === 'accept');
    const { table } = await this.#move(game, ZOE, ({ type }) => type === 'choose');
    if (table.effects.map(({ ability }) => ability).join() !== 'action,trap')
      throw new Error('No trap is open.');
  }

  /** An action has been answered, and its player is asked about the answer. */
  async #restAmongReactions() {
    const deal = [5, 2, 10, 10, 2].map((rank) => `cuttle-${rank}`);
    const game = await this.#start('reaction', [DARA, EMRE], {
      ruleset: 'ninjitsu',
      deal,
      options: { decks: ['cuttle'], firstSeat: 0 },
    });
    await this.#move(game, DARA, ({ card, as }) => card === 'cuttle-5' && as === 'action');
    const { table } = await this.#move(game, EMRE, ({ type }) => type === 'react');
    if (table.announcements.length !== 2) throw new Error('No reaction is open.');
  }

  /** A tournament with entries, a block and an app. */
  async #club() {
    const terms = { name: 'Winter cup', ruleset: 'ninjan', seats: 2, format: 'swiss', clock: BY_POST };
    const { id, invite } = await this.ask(DARA, 'POST', '/v1/tournaments', terms);
    for (const player of [LEI, EMRE])
      await this.ask(player, 'POST', `/v1/tournaments/${id}/entries`, { invite });
    await this.ask(ZOE, 'PUT', `/v1/me/blocks/${this.players[EMRE].id}`);
    await this.ask(LEI, 'POST', '/v1/apps', { name: 'Scorekeeper' });
  }

  /** One rematch has started, and another still keeps a seat. */
  async #rematches() {
    for (const [name, next, askers] of [
      ['first', 'rematch', [ZOE, AIKO]],
      ['second', 'offered', [AIKO]],
    ]) {
      const game = await this.#start(name, [AIKO, ZOE], { ruleset: 'ninjan', clock: BY_POST });
      await this.#move(game, AIKO);
      await this.ask(ZOE, 'POST', `${game}/resignation`);
      for (const player of askers) {
        this.games[next] = { id: (await this.ask(player, 'POST', `${game}/rematch`, {})).id, seats: askers };
      }
    }
  }

  /** One player is away, on a holiday that was extended, and another is back early. */
  async #holidays() {
    const game = await this.#start('holiday', [LEI, DARA, AIKO], { ruleset: 'ninjan', clock: BY_POST });
    await this.ask(DARA, 'PUT', `${game}/standing-order`, { capture: 'richest', stack: 'poorest' });
    await this.ask(DARA, 'POST', '/v1/me/holiday', { days: 5 });
    await this.ask(DARA, 'DELETE', '/v1/me/holiday');
    for (const days of [2, 1]) await this.ask(LEI, 'POST', '/v1/me/holiday', { days });
  }

  /** Every kind of channel, with notices that wait for a retry, a quiet time, a holiday or a deadline. */
  async #notices() {
    await this.ask(AIKO, 'PUT', '/v1/me/mentions', {
      discordId: '123456789012345678',
      slackId: 'U0123ABCDEF',
    });
    await this.ask(ZOE, 'PUT', '/v1/me/email', { address: ADDRESS });
    await until('the confirmation came', () => this.mailbox.texts.length > 0);
    await this.ask(null, 'POST', '/v1/email-confirmations', {
      code: /#(\S+)/.exec(this.mailbox.texts[0])[1],
    });
    const [mail] = (await this.ask(ZOE, 'GET', '/v1/me/channels')).items;
    this.channels.mail = { id: mail.id, secret: null, owner: ZOE, address: ADDRESS };

    const turns = { notices: ['game.turn'], quietSeconds: 1800 };
    await this.#addChannel('busy', AIKO, { kind: 'webhook', ...turns });
    await this.#addChannel('discord', AIKO, { kind: 'discord', ...turns });
    await this.#addChannel('slack', AIKO, { kind: 'slack', ...turns });
    await this.#addChannel('gone', AIKO, { kind: 'webhook' });
    await this.#addChannel('away', LEI, { kind: 'webhook' });

    const game = await this.#start('group', [AIKO, ZOE], { ruleset: 'ninjan', clock: BY_POST });
    const url = `${this.receiverUrl}/group`;
    const { id, secret } = await this.ask(AIKO, 'PUT', `${game}/channel`, { kind: 'webhook', url, ...turns });
    this.channels.group = { id, secret, owner: AIKO };
    // After a whole round, both players have just moved and both are waited for again.
    let view = await this.#move(game, AIKO);
    do view = await this.#move(game, [AIKO, ZOE][view.waitingFor[0]]);
    while (view.waitingFor.length < 2);
  }
}
