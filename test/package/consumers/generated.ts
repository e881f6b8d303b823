// Compiled and run by `npm run check:generated-client`, beside the api.ts that the generator writes.
// It takes the arguments, and prints the lines, of examples/generated-python/bot.py.
import { Api, type GameView, type NinjanTable, type RulesetId, type Table } from './api.js';

declare const process: { argv: string[]; env: Record<string, string | undefined> };

const baseUrl = process.env.MAKIMONO_URL;
const { data: account } = await new Api({ baseUrl }).v1.createPlayer({ name: 'TypeScript' });
const headers = { authorization: `Bearer ${account.token}` };
const client = new Api({ baseUrl, securityWorker: () => ({ headers }) }).v1;
const entropy = crypto.randomUUID();

async function sitDown(what: string, invite?: string): Promise<GameView> {
  if (invite) return (await client.takeSeat(what, { invite, entropy })).data;
  const { data } = await client.createGame({ ruleset: what as RulesetId, seats: 2, entropy });
  return (await client.takeSeat(data.id, { bot: 'random' })).data;
}

async function tellEvents({ id, version }: GameView, told: number): Promise<number> {
  while (told < version) {
    for (const { seq, text } of (await client.listEvents(id, { after: told })).data.items) {
      console.log(`${seq}. ${text}`);
      told = seq;
    }
  }
  return told;
}

async function nextView({ id, version, legalMoves }: GameView): Promise<GameView> {
  if (legalMoves.length === 0) return (await client.getGame(id, { newerThan: version, wait: 30 })).data;
  return (await client.makeMove(id, legalMoves[Math.floor(Math.random() * legalMoves.length)])).data;
}

const isNinjan = (table: Table | null): table is NinjanTable => table?.ruleset === 'ninjan';

/** It compiles only if the options have their fields, and the games' tables their own types. */
function summary({ table, options }: GameView): string {
  return isNinjan(table) ? `Piles of ${table.pileSums.join(', ')}.` : `Decks: ${options.decks?.join(', ')}.`;
}

let view = await sitDown(process.argv[2], process.argv[3]);
const { id, commitment } = view;
console.log(`Playing at ${baseUrl}/games/${id}\n${summary(view)}`);
let told = await tellEvents(view, 0);
while (view.status === 'open' || view.status === 'running') {
  view = await nextView(view);
  told = await tellEvents(view, told);
}
const { data: report } = await client.auditRecord((await client.getRecord(id)).data, { commitment, entropy });
console.log(report.valid ? 'The record is valid.' : `The record is invalid: ${report.failure?.reason}`);
