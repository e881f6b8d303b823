import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { type Json, Player, type RequestOptions } from '../support/api.js';
import { Contract } from '../support/contract.js';
import { extended, releaseFile } from './releases.js';

const VERIFY = `
  const { verify } = await import(process.argv[1]);
  const { json } = await import('node:stream/consumers');
  console.log(JSON.stringify((await json(process.stdin)).map((record) => verify(record))));`;

/** Somebody who has only what a release shipped: its OpenAPI file and its verifier. */
export class ReleasedClient {
  readonly contract: Contract;

  constructor(private readonly release: string) {
    this.contract = new Contract(releaseFile(release, 'openapi.json'));
  }

  /** A player whose every answer is also held to the release's OpenAPI file. */
  player(server: { url: string }, account: Json = {}) {
    return new HeldPlayer(server, account, this.contract);
  }

  /** The reports of the release's verifier on these record files. */
  verify(records: string[]): Json[] {
    const verifier = pathToFileURL(releaseFile(extended(this.release), 'verifier.js')).href;
    const args = ['--input-type=module', '-e', VERIFY, verifier];
    return JSON.parse(
      execFileSync(process.execPath, args, { input: JSON.stringify(records), encoding: 'utf8' }),
    );
  }

  /** Reads all that there is about these ended games, and has the release's verifier judge their records. */
  async expectAccepted(games: { id: string; players: Player[] }[]) {
    const records: string[] = [];
    for (const { id, players } of games) {
      const [host] = players as [Player];
      await Promise.all(players.map((player) => player.events(id)));
      for (const part of ['', '/cards', '/receipt', '/replay?as=all'])
        await host.ok('GET', `/v1/games/${id}${part}`);
      records.push((await host.get(`/v1/games/${id}/record`)).text);
    }
    expect(this.verify(records)).toMatchObject(
      games.map(({ id }) => ({ gameId: id, valid: true, failure: null })),
    );
  }
}

class HeldPlayer extends Player {
  constructor(
    server: { url: string },
    account: Json,
    private readonly contract: Contract,
  ) {
    super(server, account);
  }

  override async request(method: string, path: string, options?: RequestOptions) {
    const reply = await super.request(method, path, options);
    const mediaType = reply.headers.get('content-type')?.split(';')[0] ?? '';
    this.contract.holdToAnswer(method, path, reply.status, mediaType, reply.body);
    return reply;
  }
}
