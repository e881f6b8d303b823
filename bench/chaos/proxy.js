import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Carries one direction of a connection, and can hold it back. */
class Lane {
  #held = null;

  constructor(from, to, onChunk) {
    this.to = to;
    from.on('data', (chunk) => {
      onChunk?.(chunk);
      this.#carry(chunk);
    });
    from.on('close', () => this.#carry(null)).on('error', () => undefined);
  }

  hold() {
    this.#held ??= [];
  }

  release() {
    const held = this.#held ?? [];
    this.#held = null;
    for (const chunk of held) this.#carry(chunk);
  }

  #carry(chunk) {
    if (this.#held) this.#held.push(chunk);
    else if (chunk) this.to.write(chunk);
    else this.to.end();
  }
}

/** A loopback TCP proxy in front of a database, through which its connections can be broken. */
export class DatabaseProxy {
  /** While true, new connections are closed at once. */
  refusing = false;
  /** Hears each chunk on its way to the database, with its link, before it is passed on. */
  onRequest = null;
  #links = new Set();
  #frozen = [];
  #server = createServer({ noDelay: true }, (client) => this.#accept(client));
  #target;

  static async before(databaseUrl) {
    const proxy = new DatabaseProxy();
    const url = new URL(databaseUrl);
    proxy.leadTo(databaseUrl);
    await once(proxy.#server.listen(0, '127.0.0.1'), 'listening');
    url.host = `127.0.0.1:${proxy.#server.address().port}`;
    proxy.url = url.href;
    return proxy;
  }

  /** New connections go to this server, as they do when a name or an address has moved in a failover. */
  leadTo(databaseUrl) {
    const { hostname, port } = new URL(databaseUrl);
    this.#target = { host: hostname, port: Number(port || 5432), noDelay: true };
  }

  /** Ends every connection, and loses what was held back. */
  cut() {
    for (const link of this.#links) link.cut();
  }

  /** Holds back the lanes named, of old and new connections. `thaw` delivers it all, however late. */
  freeze(lanes = ['requests', 'answers']) {
    this.#frozen = lanes;
    for (const link of this.#links) for (const lane of lanes) link[lane].hold();
  }

  thaw() {
    this.#frozen = [];
    for (const link of this.#links) for (const lane of [link.requests, link.answers]) lane.release();
  }

  async close() {
    this.cut();
    await once(this.#server.close(), 'close');
  }

  #accept(client) {
    if (this.refusing) return void client.destroy();
    const database = connect(this.#target);
    const link = {
      requests: new Lane(client, database, (chunk) => this.onRequest?.(chunk, link)),
      answers: new Lane(database, client),
      cut: () => [client, database].forEach((socket) => socket.destroy()),
    };
    for (const lane of this.#frozen) link[lane].hold();
    this.#links.add(link);
    let open = 2;
    for (const socket of [client, database]) socket.on('close', () => --open || this.#links.delete(link));
  }
}
