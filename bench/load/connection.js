import { Client } from 'undici';

/** One kept-alive HTTP connection, through undici's lowest layer: the load shares its cores with the servers. */
export class Connection {
  constructor(url, token) {
    this.client = new Client(url, { headersTimeout: 120_000, bodyTimeout: 0 });
    this.headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  }

  /** Resolves when the answer has ended, and rejects unless it is a success. */
  stream(method, path, body, onData) {
    return new Promise((resolve, reject) => {
      let status;
      let refusal = '';
      this.client.dispatch(
        { method, path, headers: this.headers, body: body && JSON.stringify(body) },
        {
          onConnect: () => undefined,
          onHeaders: (code) => Boolean((status = code)),
          onData: (chunk) => {
            if (status < 300) onData(chunk);
            else refusal += chunk;
            return true;
          },
          onComplete: () =>
            status < 300 ? resolve() : reject(new Error(`${method} ${path} answered ${status}: ${refusal}`)),
          onError: reject,
        },
      );
    });
  }

  async json(method, path, body) {
    let text = '';
    await this.stream(method, path, body, (chunk) => (text += chunk.latin1Slice()));
    return JSON.parse(text);
  }

  close() {
    return this.client.destroy();
  }
}
