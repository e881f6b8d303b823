// A chat bot through which many people play. Its "chat" is lines such as `aiko: login` on standard input.
//   CLIENT_ID=… CLIENT_SECRET=… node examples/chat-bot.js      with the answer to POST /v1/apps
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { EventSourceParserStream } from 'eventsource-parser/stream';

const { MAKIMONO_URL = 'http://127.0.0.1:3000', CLIENT_ID = '', CLIENT_SECRET = '' } = process.env;
const HELP = 'Say login, new RULESET, join GAME INVITE, move GAME NUMBER or logout.';
const endpoints = await (await fetch(`${MAKIMONO_URL}/.well-known/oauth-authorization-server`)).json();

/** By chat name. A real bot would keep them in a database. */
const users = new Map();
const say = (name, text) => console.log(`@${name} ${text}`);

async function oauth(endpoint, form) {
  const body = new URLSearchParams({ ...form, client_id: CLIENT_ID, client_secret: CLIENT_SECRET });
  const response = await fetch(endpoints[endpoint], { method: 'POST', body });
  const answer = JSON.parse((await response.text()) || '{}');
  if (!response.ok) throw Object.assign(new Error(answer.error_description), { code: answer.error });
  return answer;
}

async function pollForTokens({ device_code, interval }) {
  for (;;) {
    await sleep(interval * 1000);
    try {
      return await oauth('token_endpoint', {
        grant_type: 'urn:ietf:params:oauth:grant-type:device_code',
        device_code,
      });
    } catch (error) {
      if (error.code === 'slow_down') interval += 5;
      else if (error.code !== 'authorization_pending') throw error;
    }
  }
}

/** A refresh token works once, so requests that find the same token expired share one refresh. */
function refreshed(user, expired) {
  expired.successor ??= oauth('token_endpoint', {
    grant_type: 'refresh_token',
    refresh_token: expired.refresh_token,
  }).then(
    (tokens) => (user.tokens = tokens),
    (error) => {
      delete expired.successor;
      throw error;
    },
  );
  return expired.successor;
}

/** A GET, or with a body a POST, with this user's token. The answer is JSON or text. */
async function api(user, path, body) {
  const send = ({ access_token }) =>
    fetch(`${MAKIMONO_URL}/v1/${path}`, {
      headers: { authorization: `Bearer ${access_token}`, 'content-type': 'application/json' },
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
  const { tokens } = user;
  let response = await send(tokens);
  if (response.status === 401) response = await send(await refreshed(user, tokens));
  if (!response.ok) throw new Error((await response.json()).detail);
  return response.headers.get('content-type').startsWith('text/') ? response.text() : response.json();
}

/** A turn is told again after each reconnection, and offered only once. */
async function offerMoves(user, gameId) {
  const { legalMoves } = await api(user, `games/${gameId}`);
  if (legalMoves.length === 0 || user.offers.get(gameId)?.[0].n === legalMoves[0].n) return;
  user.offers.set(gameId, legalMoves);
  const choices = legalMoves.map(({ label }, index) => `${index + 1}) ${label}`);
  // It shows their hand, so in a real chat this is a private message. picture.png is the same as an image.
  const table = await api(user, `games/${gameId}/picture.txt`);
  for (const line of table.trimEnd().split('\n')) say(user.name, `| ${line}`);
  say(user.name, `Your turn in ${gameId}: ${choices.join('  ')}`);
}

async function login(name) {
  const device = await oauth('device_authorization_endpoint', { scope: 'play' });
  // In a real chat this is a private message: whoever answers it is the one whom this name plays as.
  say(name, `Open ${device.verification_uri} and type ${device.user_code}`);
  const user = { name, tokens: await pollForTokens(device), offers: new Map() };
  users.set(name, user);
  say(name, `You play as ${(await api(user, 'me')).name}.`);
  for (const { id } of (await api(user, 'me/games?waiting=true')).items) await offerMoves(user, id);
}

const COMMANDS = {
  async new(user, ruleset = 'ninjan') {
    const { id, invite } = await api(user, 'games', { ruleset, seats: 2, entropy: crypto.randomUUID() });
    say(user.name, `Your opponent says: join ${id} ${invite}`);
  },
  join: (user, id = '', invite) =>
    api(user, `games/${encodeURIComponent(id)}/seats`, { invite, entropy: crypto.randomUUID() }),
  async move(user, id, number) {
    const move = user.offers.get(id)?.[number - 1];
    if (!move) throw new Error('I have offered you no such move.');
    await api(user, `games/${id}/moves`, move);
  },
  async logout(user) {
    users.delete(user.name);
    await oauth('revocation_endpoint', { token: user.tokens.refresh_token });
    say(user.name, 'Goodbye.');
  },
};

async function obey(name, command, ...words) {
  if (command === 'login') return login(name);
  if (!Object.hasOwn(COMMANDS, command)) return say(name, HELP);
  if (!users.has(name)) return say(name, 'Say login first.');
  await COMMANDS[command](users.get(name), ...words);
}

async function hear(user, type, { gameId }) {
  if (type === 'turn') await offerMoves(user, gameId);
  if (type === 'end') {
    user.offers.delete(gameId);
    say(user.name, `Game over: ${MAKIMONO_URL}/games/${gameId}`);
  }
  if (type === 'withdrawal') {
    users.delete(user.name);
    say(user.name, 'You have disconnected me.');
  }
}

/** One stream tells of every player. It ends with its token, once an hour. */
async function listen() {
  const { access_token } = await oauth('token_endpoint', { grant_type: 'client_credentials' });
  const response = await fetch(`${MAKIMONO_URL}/v1/app/stream`, {
    headers: { authorization: `Bearer ${access_token}` },
  });
  if (!response.ok) throw new Error((await response.json()).detail);
  const messages = response.body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream());
  for await (const { event, data } of messages) {
    const message = JSON.parse(data);
    for (const user of users.values()) {
      if (user.tokens.player_id === message.playerId)
        hear(user, event, message).catch((error) => say(user.name, error.message));
    }
  }
}

createInterface({ input: process.stdin })
  .on('line', (line) => {
    const [name, ...words] = line.trim().split(/:?\s+/);
    if (name) obey(name, ...words).catch((error) => say(name, error.message));
  })
  .on('close', () => process.exit());

console.log(`Write as NAME: WORDS. ${HELP}`);
for (;;) {
  await listen().catch((error) => {
    if (error.code === 'invalid_client') throw error;
    console.error(`Listening again soon: ${error.message}`);
    return sleep(5000);
  });
}
