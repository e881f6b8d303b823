// Prints the notices of a webhook channel, and refuses whatever the server did not sign.
//   WEBHOOK_SECRET=whsec_… node examples/webhook-receiver.js [PORT]
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';

const MAX_BYTES = 1024 * 1024;
const secret = process.env.WEBHOOK_SECRET;
if (!secret) {
  console.error('Set WEBHOOK_SECRET to the secret that came with the new channel.');
  process.exit(1);
}
const webhook = new Webhook(secret);
const seen = new Set();

const server = createServer(async (request, response) => {
  if (!(Number(request.headers['content-length']) <= MAX_BYTES)) return response.writeHead(413).end();
  let notice;
  try {
    // The signature covers the bytes as they came, so nothing may parse them first.
    notice = webhook.verify(await buffer(request), request.headers);
  } catch {
    return response.writeHead(401).end();
  }
  // A notice can come twice, with the same id.
  const id = request.headers['webhook-id'];
  if (!seen.has(id)) {
    const { title, events, url } = notice.data;
    console.log([`${notice.type}: ${title}`, ...events.map((event) => event.text), url].join('\n  '));
  }
  seen.add(id);
  response.writeHead(204).end();
});

server.listen(Number(process.argv[2] ?? 4000), '127.0.0.1', () => {
  console.log(`Listening on http://127.0.0.1:${server.address().port}/`);
});
