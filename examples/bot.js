// A bot that needs no rules: it posts back a random item of `legalMoves`.
//   node examples/bot.js ninjan            plays a new game against the server's own bot
//   node examples/bot.js GAME_ID INVITE    joins yours
import { ApiError, MakimonoClient, randomHex } from 'makimono/client';

const [what = 'ninjan', invite] = process.argv.slice(2);
const { MAKIMONO_URL = 'http://127.0.0.1:3000', MAKIMONO_TOKEN } = process.env;
const client = new MakimonoClient({ baseUrl: MAKIMONO_URL, token: MAKIMONO_TOKEN });
if (!client.token) await client.signUp({ name: 'Dice' });

async function host(ruleset) {
  const { id } = await client.createGame({ ruleset, seats: 2, entropy: randomHex() });
  return client.takeSeat(id, { bot: 'random' });
}

const { id } = await (what.includes('-')
  ? client.takeSeat(what, { invite, entropy: randomHex() })
  : host(what));
console.log(`Playing at ${MAKIMONO_URL}/games/${id}`);

for await (const { kind, event, view } of client.watchGame(id, { views: 'decisions' })) {
  if (kind === 'event') console.log(event.text);
  if (kind !== 'view' || view.legalMoves.length === 0) continue;
  try {
    await client.sendMove(id, view.legalMoves[Math.floor(Math.random() * view.legalMoves.length)]);
  } catch (error) {
    // The game moved on meanwhile, as when a seat resigns. The next view will tell.
    if (!(error instanceof ApiError && [409, 422].includes(error.status))) throw error;
  }
}
