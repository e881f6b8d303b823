import { once } from 'node:events';
import { chmod, mkdtemp, rm, symlink } from 'node:fs/promises';
import { connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { linesOf } from '../infra/platform/lines.js';
import { describeError } from '../infra/platform/log.js';
import { OperatorError } from '../infra/platform/operator-error.js';
import type { OperatorTasks, TaskArguments, TaskOutput } from '../infra/platform/operator-tasks.js';
import { sha256Hex } from '../infra/platform/secrets.js';

// One line of JSON asks for a task; lines of JSON answer, and the last is `exit` or `error`.

type Message = { print: string } | { done: number; total: number } | { exit: number } | { error: string };

const SOCKET_NAME = 'control.sock';
/** The system cuts a longer socket path short in silence. */
const MAX_PATH_BYTES = 100;
const MAX_REQUEST_BYTES = 1024 * 1024;

async function atSocketPath<Output>(folder: string, use: (path: string) => Promise<Output>): Promise<Output> {
  if (process.platform === 'win32') return use(`\\\\.\\pipe\\makimono-${sha256Hex(folder)}`);
  const path = join(folder, SOCKET_NAME);
  if (Buffer.byteLength(path) <= MAX_PATH_BYTES) return use(path);
  const shortcut = await mkdtemp(join(tmpdir(), 'makimono-'));
  try {
    await symlink(folder, join(shortcut, 'data'));
    return await use(join(shortcut, 'data', SOCKET_NAME));
  } finally {
    await rm(shortcut, { recursive: true });
  }
}

function drainedOrClosed(socket: Socket): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      socket.off('drain', wake).off('close', wake);
      resolve();
    };
    socket.on('drain', wake).on('close', wake);
  });
}

async function answer(socket: Socket, tasks: OperatorTasks): Promise<void> {
  const send = (message: Message): void => void socket.write(`${JSON.stringify(message)}\n`);
  const output: TaskOutput = {
    print: (print) => send({ print }),
    progress: async (done, total) => {
      if (!socket.writable) throw new OperatorError('The command was interrupted.');
      send({ done, total });
      await (socket.writableNeedDrain ? drainedOrClosed(socket) : nextTurn());
    },
  };
  try {
    const request = await linesOf(socket, MAX_REQUEST_BYTES).next();
    const { name, args } = JSON.parse(String(request.value)) as { name: string; args: TaskArguments };
    send({ exit: await tasks.run(name, args, output) });
  } catch (error) {
    send({ error: error instanceof OperatorError ? error.message : describeError(error).message });
  }
  socket.destroySoon();
}

/** Serves the operator's tasks to whoever may write to the socket. The caller holds the folder's lock. */
export async function serveControlSocket(folder: string, tasks: OperatorTasks): Promise<() => Promise<void>> {
  const server = createServer((socket) => {
    socket.on('error', () => socket.destroy());
    void answer(socket, tasks);
  });
  const removeSocket = (): Promise<void> => rm(join(folder, SOCKET_NAME), { force: true });
  await removeSocket();
  await atSocketPath(folder, (path) => once(server.listen(path), 'listening'));
  if (process.platform !== 'win32') await chmod(join(folder, SOCKET_NAME), 0o600);
  return async () => {
    server.close();
    await removeSocket();
  };
}

/** They end without an error if the server dies, even in the middle of one. */
async function* messagesFrom(socket: Socket): AsyncGenerator<Message> {
  try {
    for await (const line of linesOf(socket)) yield JSON.parse(line) as Message;
  } catch {
    socket.destroy();
  }
}

/** Runs a task inside the server that holds the folder. */
export async function runOverControlSocket(
  folder: string,
  name: string,
  args: TaskArguments,
  output: TaskOutput,
): Promise<number> {
  const socket = await atSocketPath(folder, async (path) => {
    const opening = connect(path);
    await once(opening, 'connect');
    return opening;
  }).catch(() => {
    throw new OperatorError(`A process that is not serving yet holds ${folder}. Try again in a moment.`);
  });
  socket.write(`${JSON.stringify({ name, args })}\n`);
  for await (const message of messagesFrom(socket)) {
    if ('exit' in message) return message.exit;
    if ('error' in message) throw new OperatorError(message.error);
    if ('print' in message) output.print(message.print);
    else await output.progress(message.done, message.total);
  }
  throw new OperatorError('The server stopped before the command had finished.');
}
