// Lets a test server jump over a wait. The time of day is the `Clock`'s; this is the time that caches and time-outs count.
const realNow = performance.now.bind(performance);
const realTimeout = AbortSignal.timeout.bind(AbortSignal);
const timeouts = new Set();
let skippedMs = 0;

performance.now = () => realNow() + skippedMs;

AbortSignal.timeout = (ms) => {
  const controller = new AbortController();
  const real = realTimeout(ms);
  const timeout = { real, at: performance.now() + ms };
  timeout.fire = () => {
    timeouts.delete(timeout);
    controller.abort(new DOMException('The operation was aborted due to timeout', 'TimeoutError'));
  };
  timeouts.add(timeout);
  real.addEventListener('abort', timeout.fire);
  return controller.signal;
};

export function skipTime(ms) {
  skippedMs += ms;
  for (const { at, fire } of timeouts) if (at <= performance.now()) fire();
}
