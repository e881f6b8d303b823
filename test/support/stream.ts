import { createParser } from 'eventsource-parser';
import type { Api, Json } from './api.js';
import { holdToSchema } from './contract.js';
import { eventually } from './eventually.js';

const SCHEMAS: Record<string, string> = {
  event: 'GameEvent',
  view: 'GameView',
  chat: 'ChatMessage',
  reset: 'StreamReset',
  turn: 'Turn',
  waiting: 'WaitingGames',
  start: 'StartNews',
  end: 'EndNews',
  rematch: 'RematchNews',
  challenge: 'ChallengeNews',
};

/** An app's stream has the schemas of a player's, each with a `playerId`, and two messages of its own. */
function schemaOf(type: string, url: string) {
  const schema = type === 'chat' && !url.includes('/games/') ? 'ChatNews' : SCHEMAS[type]!;
  if (!url.includes('/app/')) return schema;
  return ['consent', 'withdrawal'].includes(type) ? 'AppPlayer' : `App${schema}`;
}

/** An open stream that gathers its messages, and holds each to the committed OpenAPI file. */
export class TestStream {
  readonly messages: { type: string; id: string | undefined; data: Json }[] = [];
  /** Every byte so far. */
  text = '';
  ended = false;
  private readonly abort = new AbortController();
  private checked = 0;
  response!: Response;

  static async open(api: Api, path: string, headers: Record<string, string> = {}) {
    const stream = new TestStream();
    const options = { headers: { ...api.authorization, ...headers }, signal: stream.abort.signal };
    stream.response = await fetch(api.server.url + path, options);
    if (stream.response.status !== 200) throw new Error(`${path} answered ${stream.response.status}`);
    void stream.read().then(() => (stream.ended = true));
    return stream;
  }

  /** The data of the messages of one type; `event` for those that have none. */
  of(type: string): Json[] {
    for (const message of this.messages.slice(this.checked)) {
      holdToSchema(schemaOf(message.type, this.response.url), message.data);
      this.checked++;
    }
    return this.messages.filter((message) => message.type === type).map((message) => message.data);
  }

  /** Waits for the view of this version, or of a later one. */
  viewAt(version: number): Promise<Json> {
    return eventually(() => {
      expect(this.of('view').at(-1)?.version).toBeGreaterThanOrEqual(version);
      return this.of('view').at(-1);
    });
  }

  untilEnded() {
    return eventually(() => expect(this.ended).toBe(true));
  }

  close() {
    this.abort.abort();
  }

  private async read() {
    const parser = createParser({
      onEvent: ({ event = 'event', id, data }) =>
        this.messages.push({ type: event, id, data: JSON.parse(data) }),
    });
    const decoder = new TextDecoder();
    try {
      for await (const bytes of this.response.body!) {
        const chunk = decoder.decode(bytes, { stream: true });
        this.text += chunk;
        parser.feed(chunk);
      }
    } catch {
      // Closed by the test, or cut with its server.
    }
  }
}
