import { connect } from 'node:net';

const readBuffer = Buffer.alloc(256 * 1024);

/**
 * One kept-alive HTTP/1.1 connection with one request at a time. It is written on a bare socket
 * because the load shares its cores with the servers: a general client takes twice the processor time.
 */
export class Connection {
  #socket;
  #unread = '';
  #answer;

  constructor(url, token) {
    this.url = new URL(url);
    const authorization = token ? `authorization: Bearer ${token}\r\n` : '';
    this.headers = `HTTP/1.1\r\nhost: ${this.url.host}\r\n${authorization}`;
  }

  /** Hands over the body piece by piece, as Latin-1. It resolves at the end, and rejects unless it is a success. */
  stream(method, path, body, onText) {
    const json = body ? JSON.stringify(body) : '';
    const sized = body
      ? `content-type: application/json\r\ncontent-length: ${Buffer.byteLength(json)}\r\n`
      : '';
    this.#socket ??= this.#connect();
    this.#socket.write(`${method} ${path} ${this.headers}${sized}\r\n${json}`);
    return new Promise((resolve, reject) => {
      this.#answer = { path, onText, resolve, reject, status: 0, length: null, refusal: '' };
    });
  }

  async text(method, path, body) {
    let text = '';
    await this.stream(method, path, body, (piece) => (text += piece));
    return text;
  }

  async json(method, path, body) {
    return JSON.parse(await this.text(method, path, body));
  }

  close() {
    this.#socket?.destroy();
    this.#socket = undefined;
    this.#answer?.reject(new Error(`The connection closed during ${this.#answer.path}.`));
    this.#answer = undefined;
  }

  #connect() {
    const callback = (size) => {
      this.#unread += readBuffer.latin1Slice(0, size);
      while (this.#answer && this.#unread && this.#step(this.#answer));
    };
    const { hostname: host, port } = this.url;
    const socket = connect({ host, port, noDelay: true, onread: { buffer: readBuffer, callback } });
    const lost = () => this.#socket === socket && this.close();
    return socket.on('error', lost).on('end', lost);
  }

  /** Reads the head, a sized body or one chunk. False if it has not all arrived. */
  #step(answer) {
    if (answer.status === 0) {
      const end = this.#unread.indexOf('\r\n\r\n');
      if (end < 0) return false;
      const head = this.#take(0, end, 4);
      const length = /\ncontent-length: (\d+)/i.exec(head);
      answer.status = Number(head.slice(9, 12));
      answer.length = length && Number(length[1]);
      if (answer.status === 204) this.#finish(answer);
      return true;
    }
    const chunked = answer.length === null;
    const start = chunked ? this.#unread.indexOf('\n') + 1 : 0;
    const size = chunked ? parseInt(this.#unread.slice(0, start), 16) : answer.length;
    const trailer = chunked ? 2 : 0;
    if (!(this.#unread.length >= start + size + trailer)) return false;
    const text = this.#take(start, start + size, trailer);
    if (answer.status < 300) answer.onText(text);
    else answer.refusal += text;
    if (!chunked || size === 0) this.#finish(answer);
    return true;
  }

  #take(start, end, skip) {
    const text = this.#unread.slice(start, end);
    this.#unread = this.#unread.slice(end + skip);
    return text;
  }

  #finish({ path, status, refusal, resolve, reject }) {
    this.#answer = undefined;
    if (status < 300) resolve();
    else reject(new Error(`${path} answered ${status}: ${refusal}`));
  }
}
