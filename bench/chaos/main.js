// Random play on three instances under faults, then a comparison of what was acknowledged with what is stored.
import { Command, InvalidArgumentError } from 'commander';
import { Rng } from '../../dist/domain/strategy/rng.js';
import { FakeClock } from '../support/fake-clock.js';
import { Cluster, query } from '../support/postgres.js';
import { runChecks } from './checks.js';
import { injectFaults, reachLatestStamp } from './faults.js';
import { Instance } from './instance.js';
import { Ledger } from './ledger.js';
import { CARELESS_SETTINGS, sabotage } from './sabotage.js';
import { SocketTable } from './socket-table.js';
import { Table } from './table.js';

const INSTANCES = 3;
const FINDINGS_SHOWN = 5;

const wholeNumber = (min, max) => (text) => {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
};

const options = new Command('npm run chaos --')
  .option('--moves <count>', 'the least moves to have acknowledged', wholeNumber(1, 5_000_000), 100_000)
  .option('--faults <count>', 'the faults to inject', wholeNumber(0, 5000), 50)
  .option('--tables <count>', 'the games that are played at once', wholeNumber(1, 1000), 64)
  .option('--seed <text>', 'chooses the faults, the games and the moves', '1')
  .option('--minutes <count>', 'fail if it has not ended by then', wholeNumber(1, 600), 90)
  .option('--sabotage', 'break every promise on purpose, to see each check fail')
  .parse()
  .opts();

function report(ledger, checks, seconds) {
  console.log(
    `Seed ${options.seed}: ${ledger.moves} moves acknowledged, in ${seconds} s with start-up and checks.`,
  );
  for (const [name, tally] of Object.entries(ledger.tallies)) {
    const total = Object.values(tally).reduce((sum, count) => sum + count, 0);
    const parts = Object.entries(tally).map(([kind, count]) => `${count} ${kind}`);
    console.log(`${total} ${name}${total > 0 ? `: ${parts.join(', ')}` : ''}`);
  }
  const noticed = [
    'the clock of this machine is off',
    'the clock of the database jumped',
    'the time of the service jumped',
  ];
  for (const message of noticed)
    console.log(`Logged ${instances.flatMap((each) => each.logged(message)).length} times: ${message}`);
  for (const [promise, findings] of Object.entries(checks)) {
    console.log(findings.length === 0 ? `ok      ${promise}` : `FAILED  ${promise} (${findings.length})`);
    for (const finding of findings.slice(0, FINDINGS_SHOWN)) console.log(`          ${finding}`);
  }
}

const ledger = new Ledger();
setTimeout(() => {
  console.log(`FAILED  it has not ended after ${options.minutes} min and ${ledger.moves} moves`);
  for (const line of [...ledger.surprises.slice(0, FINDINGS_SHOWN), ...deaths()]) console.log(line);
  process.exit(1);
}, options.minutes * 60_000);

let instances = [];
const deaths = () => instances.flatMap((instance) => instance.deaths);
const databaseClock = new FakeClock();
const cluster = await Cluster.create({
  settings: options.sabotage ? CARELESS_SETTINGS : {},
  env: databaseClock.env,
});
instances = await Promise.all(Array.from({ length: INSTANCES }, () => Instance.start(cluster.url)));
const world = { cluster, databaseClock, instances, ledger, rng: new Rng(`${options.seed}/faults`) };
const tables = Array.from(
  { length: options.tables },
  (_, index) => new (index % 2 ? SocketTable : Table)(instances, ledger, `${options.seed}/${index}`),
);
await Promise.all(tables.map((table) => table.signUp()));
// Or a careless server would lose the players themselves, and nobody could play on.
if (options.sabotage) await query(cluster.url, 'CHECKPOINT');
if (options.sabotage) world.kinds = ['PostgreSQL stopped hard'];

let faultsDone = false;
await Promise.all([
  injectFaults(world, ledger, options)
    .then(() => reachLatestStamp(world))
    .then(() => (faultsDone = true)),
  ...tables.map((table) => table.playWhile(() => !faultsDone || ledger.moves < options.moves)),
]);
if (options.sabotage) await sabotage(world, tables[0]);

const checks = await runChecks(world, ledger);
report(ledger, checks, Math.round(process.uptime()));
await Promise.all(instances.map((instance) => instance.kill()));
await world.cluster.dispose();
process.exit(Object.values(checks).some((findings) => findings.length > 0) ? 1 : 0);
