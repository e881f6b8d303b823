import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

export const SLOW_MS = 800;

/** A line between a browser and the server, on loopback. It carries sockets too, and can be slowed and cut. */
export function useLine(server: { url: string }) {
  const open = new Set<Socket>();
  const line = {
    url: '',
    /** What a round trip takes. */
    latencyMs: 0,
    isCut: false,
    cut() {
      line.isCut = true;
      for (const socket of open) socket.destroy();
    },
    mend() {
      line.isCut = false;
    },
  };

  function carry(from: Socket, to: Socket) {
    let earlier: Promise<unknown> = Promise.resolve();
    const later = (deliver: () => void) => {
      const travelled = new Promise((resolve) => setTimeout(resolve, line.latencyMs / 2));
      earlier = Promise.all([earlier, travelled]).then(deliver);
    };
    open.add(from);
    from.on('data', (bytes) => later(() => to.write(bytes)));
    from.on('error', () => undefined);
    from.on('close', () => {
      open.delete(from);
      later(() => to.end());
    });
  }

  const relay = createServer({ noDelay: true }, (near) => {
    if (line.isCut) return void near.destroy();
    const far = connect({ port: Number(new URL(server.url).port), host: '127.0.0.1', noDelay: true });
    carry(near, far);
    carry(far, near);
  });
  beforeAll(async () => {
    await once(relay.listen(0, '127.0.0.1'), 'listening');
    line.url = `http://127.0.0.1:${(relay.address() as AddressInfo).port}`;
  });
  beforeEach(() => void Object.assign(line, { latencyMs: 0, isCut: false }));
  afterAll(() => {
    line.cut();
    relay.close();
  });
  return line;
}
