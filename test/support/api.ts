import { holdToContract } from './contract.js';
import { exchange } from './exchange.js';

const utf8 = new TextDecoder();

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- answers are held to the OpenAPI file instead
export type Json = any;

export interface Reply {
  status: number;
  headers: Headers;
  /** Bytes that are no text are given in base64. */
  text: string;
  body: Json;
}

export interface RequestOptions {
  /** Sent as it is if it is a string or bytes, and otherwise as JSON. */
  body?: unknown;
  headers?: Record<string, string>;
}

/** An HTTP client that holds every answer to the committed OpenAPI file. */
export class Api {
  constructor(
    readonly server: { url: string },
    readonly token?: string,
  ) {}

  get authorization(): Record<string, string> {
    return this.token ? { authorization: `Bearer ${this.token}` } : {};
  }

  async request(method: string, path: string, { body, headers }: RequestOptions = {}): Promise<Reply> {
    const raw = body === undefined || typeof body === 'string' || ArrayBuffer.isView(body);
    const { response, bytes } = await exchange(this.server.url + path, {
      method,
      body: raw ? (body as string | Uint8Array | undefined) : JSON.stringify(body),
      headers: {
        ...this.authorization,
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      },
    });
    const status = response.statusCode!;
    const mediaType = response.headers['content-type']?.split(';')[0] ?? '';
    const text = mediaType === 'image/png' ? bytes.toString('base64') : utf8.decode(bytes);
    const parsed = /[/+]json$/.test(mediaType) ? JSON.parse(text) : text || undefined;
    holdToContract(method, path, status, mediaType, parsed);
    return {
      status,
      get headers() {
        return new Headers(response.headers as Record<string, string>);
      },
      text,
      body: parsed,
    };
  }

  get(path: string, headers?: Record<string, string>) {
    return this.request('GET', path, { headers });
  }

  post(path: string, body?: unknown, headers?: Record<string, string>) {
    return this.request('POST', path, { body, headers });
  }

  /** The body of a request that must succeed. */
  async ok(method: string, path: string, body?: unknown): Promise<Json> {
    const reply = await this.request(method, path, { body });
    if (reply.status >= 300) throw new Error(`${method} ${path} answered ${reply.status}: ${reply.text}`);
    return reply.body;
  }

  view(gameId: string, query = '') {
    return this.ok('GET', `/v1/games/${gameId}${query}`);
  }

  /** All of them, over as many pages as it takes. */
  async events(gameId: string, query = '') {
    const events: Json[] = [];
    for (let after = 0; after !== null;) {
      const page = await this.ok('GET', `/v1/games/${gameId}/events?after=${after}${query}`);
      events.push(...page.items);
      after = page.next;
    }
    return events;
  }

  create(game: object) {
    return this.ok('POST', '/v1/games', game);
  }

  join(game: { id: string; invite?: string }, more: object = {}) {
    return this.ok('POST', `/v1/games/${game.id}/seats`, { invite: game.invite, ...more });
  }

  move(gameId: string, move: object) {
    return this.ok('POST', `/v1/games/${gameId}/moves`, move);
  }

  resign(gameId: string) {
    return this.ok('POST', `/v1/games/${gameId}/resignation`);
  }

  async signUp(name = 'Player') {
    return new Player(this.server, await this.ok('POST', '/v1/players', { name }));
  }
}

export class Player extends Api {
  readonly id: string;

  constructor(
    server: { url: string },
    /** The answer to signing up. */
    readonly account: Json,
  ) {
    super(server, account.token);
    this.id = account.id;
  }

  /** The same player, talking to another instance. */
  at(server: { url: string }) {
    return new Player(server, this.account);
  }
}

/** A refusal in brief, such as `409 game-full`. */
export const refusal = ({ status, body }: Reply) => `${status} ${body?.code}`;
