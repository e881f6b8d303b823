import { randomBytes } from 'node:crypto';
import { connect } from 'node:net';

const readBuffer = Buffer.alloc(256 * 1024);
const [TEXT, CLOSE, PING, PONG] = [1, 8, 9, 10];

/** A WebSocket client on a bare socket, for the reason that `Connection` gives. Texts are ASCII out, and Latin-1 in. */
export class BareWebSocket {
  onText = () => undefined;
  onEnd;
  #socket;
  #unread = '';
  #opened;

  static open(url) {
    return new Promise((resolve, reject) => {
      const socket = new BareWebSocket(new URL(url), () => resolve(socket));
      socket.onEnd = reject;
    });
  }

  constructor({ hostname, port, host, pathname, search }, opened) {
    this.#opened = opened;
    const callback = (size) => {
      this.#unread += readBuffer.latin1Slice(0, size);
      while (this.#unread && (this.#opened ? this.#readHead() : this.#readFrame()));
    };
    this.#socket = connect({ host: hostname, port, noDelay: true, onread: { buffer: readBuffer, callback } });
    this.#socket
      .on('error', () => undefined)
      .on('close', () => this.onEnd(new Error('A WebSocket was cut.')));
    const key = `sec-websocket-key: ${randomBytes(16).toString('base64')}\r\nsec-websocket-version: 13`;
    this.#socket.write(
      `GET ${pathname}${search} HTTP/1.1\r\nhost: ${host}\r\nconnection: Upgrade\r\nupgrade: websocket\r\n${key}\r\n\r\n`,
    );
  }

  /** It is masked as any client's is, so that the server has the work of unmasking. */
  send(text, opcode = TEXT) {
    const { length } = text;
    const size = length < 126 ? [0x80 | length] : [0x80 | 126, length >> 8, length & 0xff];
    const start = 1 + size.length + 4;
    const frame = Buffer.allocUnsafe(start + length);
    frame.set([0x80 | opcode, ...size, 1, 2, 3, 4]);
    for (let index = 0; index < length; index++)
      frame[start + index] = text.charCodeAt(index) ^ ((index & 3) + 1);
    this.#socket.write(frame);
  }

  terminate() {
    this.#socket.destroy();
  }

  #readHead() {
    const end = this.#unread.indexOf('\r\n\r\n');
    if (end < 0) return false;
    if (this.#unread.startsWith('HTTP/1.1 101')) this.#opened();
    else this.onEnd(new Error(`A WebSocket was refused: ${this.#unread}`));
    this.#opened = undefined;
    this.#unread = this.#unread.slice(end + 4);
    return true;
  }

  /** False if it has not all arrived. No server here splits a message into fragments. */
  #readFrame() {
    const unread = this.#unread;
    let size = unread.charCodeAt(1) & 0x7f;
    const start = size === 127 ? 10 : size === 126 ? 4 : 2;
    if (unread.length < start) return false;
    if (start > 2) size = 0;
    for (let index = 2; index < start; index++) size = size * 256 + unread.charCodeAt(index);
    if (unread.length < start + size) return false;
    const [opcode, text] = [unread.charCodeAt(0) & 0x0f, unread.slice(start, start + size)];
    this.#unread = unread.slice(start + size);
    if (opcode === TEXT) this.onText(text);
    else if (opcode === PING) this.send(text, PONG);
    else if (opcode === CLOSE) this.onEnd(new Error(`A WebSocket was closed: ${text.slice(2)}`));
    return true;
  }
}
