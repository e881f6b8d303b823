// Compiled and run by `npm run check:generated-client`, beside the api.ts that the generator writes.
import { Api, type GameView } from './api.js';

type Client = Api<unknown>['v1'];

async function signUp(baseUrl: string): Promise<Client> {
  const { data } = await new Api({ baseUrl }).v1.createPlayer({ name: 'Generated' });
  const headers = { authorization: `Bearer ${data.token}` };
  return new Api({ baseUrl, securityWorker: () => ({ headers }) }).v1;
}

/** It compiles only if the tag tells the games' tables apart. */
function cardsShown({ table }: GameView): number {
  if (table === null) return 0;
  return table.ruleset === 'ninjan' ? table.piles.length : table.discards.length;
}

export async function play(baseUrl: string, ruleset: 'ninjan' | 'ninjitsu'): Promise<string> {
  const seats = [await signUp(baseUrl), await signUp(baseUrl)];
  const { id, invite } = (await seats[0].createGame({ ruleset, seats: 2 })).data;
  let view = (await seats[1].takeSeat(id, { invite: invite ?? undefined })).data;
  while (view.status === 'running') {
    const seat = seats[view.waitingFor[0]];
    const { legalMoves } = (await seat.getGame(id)).data;
    view = (await seat.makeMove(id, legalMoves[Math.floor(Math.random() * legalMoves.length)])).data;
  }
  const audit = await seats[0].auditRecord((await seats[0].getRecord(id)).data);
  if (view.status !== 'finished' || !audit.data.valid)
    throw new Error(`Game ${id} is no valid, finished game.`);
  return `${ruleset}: ${view.version} events, scores ${view.result?.scores.join(' to ')}, ${cardsShown(view)} shown`;
}
