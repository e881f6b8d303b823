import { setTimeout as sleep } from 'node:timers/promises';
import { query } from '../support/postgres.js';
import { DATABASE_TIMEOUT_MS } from './instance.js';

/** From a fifth of the time limit to nearly twice it, so that some calls outlive a fault and some give up. */
const aWhile = (rng) => sleep(DATABASE_TIMEOUT_MS * (0.2 + 1.6 * rng.fraction()));

const [HOUR, DAY] = [3600, 86_400];

function someProxies({ instances, rng }) {
  return (rng.below(3) === 0 ? instances : [rng.pick(instances)]).map(({ proxy }) => proxy);
}

/** Each resolves once it is mended. */
const FAULTS = {
  async 'instance killed'({ instances, rng }) {
    const instance = rng.pick(instances);
    await instance.kill();
    await instance.start();
  },

  async 'instance paused'({ instances, rng }) {
    const instance = rng.pick(instances);
    instance.signal('SIGSTOP');
    await aWhile(rng);
    instance.signal('SIGCONT');
  },

  async 'PostgreSQL stopped hard'({ cluster }) {
    await cluster.stop('SIGQUIT');
    await cluster.start();
  },

  async 'instance and PostgreSQL at once'({ cluster, instances, rng }) {
    const instance = rng.pick(instances);
    await Promise.all([cluster.stop('SIGQUIT'), instance.kill()]);
    await cluster.start();
    await instance.start();
  },

  async 'connections cut'(world) {
    for (const proxy of someProxies(world)) proxy.cut();
  },

  async 'connections frozen'(world) {
    const proxies = someProxies(world);
    for (const proxy of proxies) proxy.freeze();
    await aWhile(world.rng);
    for (const proxy of proxies) proxy.thaw();
  },

  // Commits land and nobody hears of it, nor can they ask.
  async 'answers lost'(world) {
    const proxies = someProxies(world);
    for (const proxy of proxies) proxy.freeze(['answers']);
    await sleep(100);
    for (const proxy of proxies) {
      proxy.refusing = true;
      proxy.cut();
      proxy.thaw();
    }
    await aWhile(world.rng);
    for (const proxy of proxies) proxy.refusing = false;
  },

  // It stays so until this fault next picks the instance, through any restarts.
  async 'clock of an instance set wrong'({ instances, rng }) {
    rng.pick(instances).clock.set(rng.pick([-DAY, -40, 40, HOUR, DAY]));
  },

  async 'clock of PostgreSQL wrong for a while'({ databaseClock, rng }) {
    const right = databaseClock.seconds;
    databaseClock.set(right + rng.pick([-DAY, -40, 40, DAY]));
    await sleep(1000);
    await aWhile(rng);
    databaseClock.set(right);
    await sleep(1000);
  },

  async 'clock of PostgreSQL stepped for good'({ databaseClock, rng }) {
    databaseClock.set(databaseClock.seconds + rng.pick([-10, 40, HOUR, DAY]));
  },

  async 'PostgreSQL read-only'({ cluster, ledger, rng }) {
    await cluster.configure('default_transaction_read_only', 'on');
    await sleep(200);
    await ledger.whileDown(() => sleep(3000 + 2000 * rng.fraction()));
    await cluster.configure('default_transaction_read_only', 'off');
  },

  // The instances reach the standby before it is promoted, and so meet a server that can only be read.
  async 'synchronous standby promoted'(world) {
    const standby = await world.cluster.synchronousStandby();
    await aWhile(world.rng);
    const primary = world.cluster;
    await primary.stop('SIGQUIT');
    world.cluster = standby;
    for (const { proxy } of world.instances) proxy.leadTo(standby.url);
    await Promise.all([primary.dispose(), aWhile(world.rng)]);
    await standby.configure('synchronous_standby_names', '');
    await query(standby.url, 'SELECT pg_promote()');
  },
};

/**
 * Spreads the faults evenly over the moves, every kind once before any comes again. Each waits for
 * moves to be acknowledged since the last was mended, so none hits an idle service.
 */
export async function injectFaults(world, ledger, { faults, moves }) {
  const leastBetween = Math.min(100, Math.ceil(moves / (faults + 1)));
  let kinds = [];
  for (let count = 1; count <= faults; count++) {
    const due = Math.max((count * moves) / (faults + 1), ledger.moves + leastBetween);
    while (ledger.moves < due) await sleep(10);
    if (kinds.length === 0) kinds = world.rng.chance().shuffle(world.kinds ?? Object.keys(FAULTS)).items;
    const kind = kinds.pop();
    console.error(`Fault ${count} of ${faults}, after ${ledger.moves} moves: ${kind}`);
    await FAULTS[kind](world);
    ledger.count('faults', kind);
  }
}

const STAMPED_AHEAD = `SELECT count(DISTINCT game_id)::integer AS games, ceil(extract(epoch FROM max(at) - now())) AS seconds
  FROM events JOIN games USING (game_id) WHERE status = 'running' AND at > now() + interval '1 minute'`;

/** The clocks of a game that was stamped with a false time stand still until then, which may be a day away. */
export async function reachLatestStamp({ cluster, databaseClock }) {
  const [{ games, seconds }] = await query(cluster.url, STAMPED_AHEAD);
  if (games === 0) return;
  console.log(
    `${games} games are stamped up to ${seconds} s ahead, so the database's clock is stepped there.`,
  );
  databaseClock.set(databaseClock.seconds + Number(seconds));
}
