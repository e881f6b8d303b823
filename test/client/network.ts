import { type ClientOptions, MakimonoClient } from '../../src/client/index.js';

type Fault = (request: Request) => Promise<Response>;

/** A client whose next requests can each be given a fault on their way to a real server. */
export class FaultyClient extends MakimonoClient {
  constructor(
    baseUrl: string,
    retry: ClientOptions['retry'] = {},
    readonly faults: Fault[] = [],
    readonly sent: Request[] = [],
  ) {
    super({
      baseUrl,
      retry: { firstDelayMs: 1, maxDelayMs: 20, ...retry },
      fetch: (request) => {
        sent.push(request);
        return (faults.shift() ?? fetch)(request);
      },
    });
  }

  /** Forgets what was sent so far. */
  suffer(...faults: Fault[]) {
    this.sent.length = 0;
    this.faults.push(...faults);
    return this;
  }
}

/** The server does the work, and the caller never hears. */
export const answerLost: Fault = async (request) => {
  await (await fetch(request)).text();
  throw new TypeError('fetch failed');
};

export const answerCutShort: Fault = async (request) => {
  const response = await fetch(request);
  await response.text();
  return new Response(
    new ReadableStream({ pull: (body) => body.error(new TypeError('terminated')) }),
    response,
  );
};

export const proxyPage: Fault = async () => new Response('<h1>Bad gateway</h1>', { status: 502 });

export const silence: Fault = ({ signal }) =>
  new Promise((_resolve, reject) => {
    if (signal.aborted) reject(signal.reason);
    signal.addEventListener('abort', () => reject(signal.reason));
  });

export function problem(status: number, code: string, headers = {}): Fault {
  const init = { status, headers: { 'content-type': 'application/problem+json', ...headers } };
  return async () => new Response(JSON.stringify({ code, detail: `It is ${code}.` }), init);
}

/** Passes a stream's messages through `edit`, whose answer is sent on; after `limit` of them, it breaks. */
export function editedStream(edit: (message: string, index: number) => string, limit = Infinity): Fault {
  return async (request) => {
    const response = await fetch(request);
    if (response.headers.get('content-type') !== 'text/event-stream') return response;
    let [rest, count] = ['', 0];
    const editor = new TransformStream<string, string>({
      transform(chunk, output) {
        const messages = (rest + chunk).split('\n\n');
        rest = messages.pop()!;
        for (const message of messages) {
          output.enqueue(edit(`${message}\n\n`, count));
          if (++count === limit) return output.terminate();
        }
      },
    });
    const text = response.body!.pipeThrough(new TextDecoderStream()).pipeThrough(editor);
    return new Response(text.pipeThrough(new TextEncoderStream()), response);
  };
}

/** One whole message gets through, and half of the next. */
export const cutStream = editedStream(
  (text, index) => (index === 0 ? text : text.slice(0, text.length / 2)),
  2,
);
