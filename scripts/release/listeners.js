import { once } from 'node:events';
import { createServer } from 'node:http';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/** An HTTP server on loopback. It answers `/busy` with an hour's rest, `/gone` with 410, and the rest with 204. */
export async function startReceiver() {
  const server = createServer((request, response) => {
    if (request.url.startsWith('/busy')) response.writeHead(503, { 'retry-after': 3600 });
    else response.writeHead(request.url.startsWith('/gone') ? 410 : 204);
    request.resume().on('end', () => response.end());
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

/** An SMTP server on loopback, and the text of each mail that it has taken. */
export async function startMailbox() {
  const texts = [];
  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    onData: (stream, _session, done) => simpleParser(stream).then(({ text }) => (texts.push(text), done())),
  }).on('error', () => undefined);
  const socket = server.listen(0, '127.0.0.1').unref();
  await once(socket, 'listening');
  return { url: `smtp://127.0.0.1:${socket.address().port}`, texts };
}
