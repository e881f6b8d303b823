// Lets a test set the clocks of a service wrong, and live through minutes with every heartbeat in its place.
import { Clock } from '../../../dist/infra/platform/clock.js';
import { Uptime } from '../../../dist/infra/uptime/uptime.js';
import { DeadlineSweep } from '../../../dist/modules/clocks/deadline-sweep.js';

const realNow = Date.now;

export default function extend(app) {
  const clock = app.get(Clock);
  const ahead = { machine: 0, database: 0, monotonic: 0 };
  let lived = 0;
  const delays = [];
  const monotonic = clock.monotonic.bind(clock);
  Date.now = () => realNow() + lived + ahead.machine;
  clock.fromDatabase = (time) => {
    const reading = time + lived + ahead.database;
    lived += delays.shift() ?? 0;
    return reading;
  };
  clock.monotonic = () => monotonic() + lived + ahead.monotonic;
  return {
    setAhead(clocks) {
      Object.assign(ahead, clocks);
      clock.wait = async (ms) => void (lived += ms);
    },
    /** The next reading of the database's clock takes this long to arrive. */
    delayReading: (ms) => void delays.push(ms),
    /** It has no time of its own, as after a start. With `whileWaiting`, the clocks are set so once it waits. */
    forgetTime(whileWaiting) {
      app.get(Uptime).last = undefined;
      if (whileWaiting) clock.wait = async () => void Object.assign(ahead, whileWaiting);
    },
    aheadOfTrue: () => clock.now() - realNow() - lived,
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
