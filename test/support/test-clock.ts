import type { TestServer } from './server.js';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** The time of the servers that are started with it. It stands still until the test moves it. */
export class TestClock {
  now = Date.parse('2027-01-01T00:00:00.000Z');
  private readonly servers = new Set<TestServer>();

  drive(server: TestServer) {
    this.servers.add(server);
  }

  iso(offset = 0) {
    return new Date(this.now + offset).toISOString();
  }

  /** Time passes with the service up. Unless told not to, every background job then has a pass. */
  async advance(ms: number, { runJobs = true } = {}) {
    const [first] = this.running();
    if (!first) throw new Error('No server is up. Use `outage`.');
    // This records any outage that has just ended; then the heartbeat is put where its beats would be.
    await first.call('beat');
    // A beat between the next two steps would take the row for a clock that went back, and undo it.
    await Promise.all(this.running().map((server) => server.call('pauseBeats')));
    await first.sql('UPDATE heartbeat SET at = $1', [this.iso(ms)]);
    await this.outage(ms);
    if (runJobs) await Promise.all(this.running().map((server) => server.runJobs()));
  }

  /** Time passes with no heartbeat, as when every instance is down. */
  async outage(ms: number) {
    this.now += ms;
    await Promise.all(this.running().map((server) => server.call('setTime', this.now)));
  }

  running() {
    return [...this.servers].filter((server) => server.running);
  }
}
