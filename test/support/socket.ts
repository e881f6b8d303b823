import { once } from 'node:events';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import WebSocket from 'ws';
import type { Api, Json } from './api.js';
import { ROOT } from './store.js';
import { worker } from './worker.js';

export const ASYNC_API = join(ROOT, 'openapi/asyncapi.json');
const validatorOf = worker.validatorsOf(ASYNC_API, true);

const NOTICES: Record<string, string> = {
  backlog: 'BacklogMessage',
  chat: 'ChatNotice',
  reset: 'ResetMessage',
  unfollowed: 'UnfollowedMessage',
  turn: 'TurnMessage',
  waiting: 'WaitingMessage',
  start: 'StartMessage',
  end: 'EndMessage',
  rematch: 'RematchMessage',
};

function holdToAsyncApi(message: Json) {
  const reply = message.problem ? 'ProblemReply' : message.view ? 'MoveReply' : 'DoneReply';
  const name = message.type ? NOTICES[message.type]! : message.events ? 'GameUpdate' : reply;
  const validate = validatorOf(name);
  if (!validate(message))
    throw new Error(`Not a valid ${name}: ${JSON.stringify([validate.errors![0], message])}`);
}

/** An open socket that gathers its messages, and holds each that a test reads to the committed AsyncAPI file. */
export class TestSocket {
  /** As they came. */
  readonly texts: string[] = [];
  /** The close frame's code and the name in its reason, such as `1008 flood`. */
  readonly closed: Promise<string>;
  connection!: Socket;
  private readonly parsed: Json[] = [];
  private readonly waiters = new Set<() => void>();
  private lastId = 0;

  /** It is signed in if the caller has a token. */
  static async open(
    api: Api,
    {
      turns = false,
      query = '',
      ...options
    }: WebSocket.ClientOptions & { turns?: boolean; query?: string } = {},
  ) {
    const socket = new TestSocket(
      new WebSocket(`${api.server.url.replace('http', 'ws')}/v1/socket${query && `?${query}`}`, options),
    );
    await once(socket.ws, 'open');
    if (api.token) await socket.ok({ op: 'auth', token: api.token, turns });
    return socket;
  }

  constructor(readonly ws: WebSocket) {
    ws.on('upgrade', ({ socket }) => (this.connection = socket)).on('error', () => undefined);
    ws.on('message', (data) => {
      this.texts.push(String(data));
      for (const wake of this.waiters) wake();
    });
    this.closed = new Promise((resolve) =>
      ws.on('close', (code, reason) => {
        resolve(`${code} ${String(reason).split(':')[0]}`);
        for (const wake of this.waiters) wake();
      }),
    );
  }

  get messages(): Json[] {
    for (const text of this.texts.slice(this.parsed.length)) {
      this.parsed.push(JSON.parse(text));
      holdToAsyncApi(this.parsed.at(-1));
    }
    return this.parsed;
  }

  /** Replies among them. */
  updates(game: string) {
    return this.messages.filter((message) => message.game === game && message.events && !message.type);
  }

  events(game: string) {
    return this.messages.filter((message) => message.game === game).flatMap(({ events = [] }) => events);
  }

  /** The first message, past or to come, that fits. */
  async next(fits: (message: Json) => boolean): Promise<Json> {
    for (;;) {
      const found = this.messages.find(fits);
      if (found) return found;
      if (this.ws.readyState === WebSocket.CLOSED) throw new Error(`The socket closed: ${await this.closed}`);
      await new Promise<void>((resolve) => {
        const wake = () => void (this.waiters.delete(wake), resolve());
        this.waiters.add(wake);
      });
    }
  }

  reach(game: string, version: number) {
    return this.next((message) => message.game === game && !message.type && message.version >= version);
  }

  request(fields: object) {
    const id = ++this.lastId;
    this.ws.send(JSON.stringify({ id, ...fields }));
    return this.next((message) => message.id === id);
  }

  /** The reply to a request that must succeed. */
  async ok(fields: object) {
    const reply = await this.request(fields);
    if (reply.problem) throw new Error(`${JSON.stringify(fields)} was refused: ${reply.problem.detail}`);
    return reply;
  }

  /** A refusal in brief, such as `409 game-over`. */
  async refusal(fields: object) {
    const { problem } = await this.request(fields);
    return `${problem?.status} ${problem?.code}`;
  }

  follow(game: string, more: object = {}) {
    return this.ok({ op: 'follow', game, ...more });
  }

  move(game: string, move: object) {
    return this.ok({ op: 'move', game, move });
  }

  /** Resolves once all that was sent before has come. */
  ping() {
    return this.ok({ op: 'ping' });
  }

  close() {
    this.ws.terminate();
  }
}
