// Lets a test set the clocks of a service wrong, and live through minutes with every heartbeat in its place.
import { Clock } from '../../../dist/infra/platform/clock.js';
import { Uptime } from '../../../dist/infra/uptime/uptime.js';
import { DeadlineSweep } from '../../../dist/modules/clocks/deadline-sweep.js';

const realNow = Date.now;

export default function extend(app) {
  const clock = app.get(Clock);
  const ahead = { machine: 0, database: 0, monotonic: 0 };
  let lived = 0;
  const monotonic = clock.monotonic.bind(clock);
  Date.now = () => realNow() + lived + ahead.machine;
  clock.fromDatabase = (time) => time + lived + ahead.database;
  clock.monotonic = () => monotonic() + lived + ahead.monotonic;
  return {
    setAhead(clocks) {
      Object.assign(ahead, clocks);
      clock.wait = async (ms) => void (lived += ms);
    },
    trueTime: () => realNow() + lived,
    async live(seconds) {
      for (let second = 0; second < seconds; second++) {
        await app.get(Uptime).beat();
        await app.get(DeadlineSweep).sweep();
        lived += 1000;
      }
    },
  };
}
