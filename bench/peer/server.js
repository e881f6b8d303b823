// boardgame.io serving Ninjan: on PostgreSQL with DATABASE_URL, and otherwise in memory.
import { PostgresStore } from 'bgio-postgres';
import { Origins, Server } from 'boardgame.io/dist/cjs/server.js';
import { ninjan } from './game.js';

const { DATABASE_URL } = process.env;
// The pool is as large as Makimono's.
const db = DATABASE_URL ? new PostgresStore(DATABASE_URL, { logging: false, pool: { max: 10 } }) : undefined;
const server = Server({ games: [ninjan], db, origins: [Origins.LOCALHOST] });
const { appServer } = await server.run({ port: { host: '127.0.0.1', port: 0 } });
// As long as Makimono's. A game here can outlast Node's 5 seconds, and the next would meet a closing connection.
appServer.keepAliveTimeout = 72_000;
console.log(`listening on http://127.0.0.1:${appServer.address().port}`);
