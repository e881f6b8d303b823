import { Counter, Gauge, Histogram, Registry } from 'prom-client';

const LATENCY_BUCKETS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];

/** Every label has a small, fixed set of values: none comes from a request's own text. */
export class Instruments {
  readonly registry = new Registry();

  readonly requests = new Histogram({
    ...this.named('http_request_duration_seconds', 'Time to answer a request, streams left out.'),
    labelNames: ['method', 'route', 'status'],
    buckets: LATENCY_BUCKETS,
  });
  readonly events = new Counter(this.named('events_total', 'Events that this instance has committed.'));
  readonly moves = new Counter({
    ...this.named('moves_total', 'Moves that this instance has committed.'),
    labelNames: ['ruleset', 'by'],
  });
  readonly games = new Counter({
    ...this.named('games_total', 'Games that reached a status on this instance.'),
    labelNames: ['ruleset', 'status'],
  });
  readonly streams = new Gauge(this.named('open_streams', 'Streams that this instance holds open.'));
  readonly databaseUp = new Gauge(this.named('database_up', '1 if the database answered this scrape.'));
  readonly clockOffset = new Gauge(
    this.named('clock_offset_seconds', 'How far this machine’s clock is ahead of the service’s time.'),
  );
  readonly lag = new Gauge({
    ...this.named('lag_seconds', 'How long the oldest piece of shared work has been due.'),
    labelNames: ['work'],
  });
  readonly setAside = new Gauge({
    ...this.named('games_set_aside', 'Games that shared work passes by, because they kept failing.'),
    labelNames: ['work'],
  });

  readonly failing = new Gauge({
    ...this.named('job_failing', '1 if the last pass of a background job failed.'),
    labelNames: ['name'],
  });
  readonly build = new Gauge({ ...this.named('build_info', 'Always 1.'), labelNames: ['version'] });

  private named(name: string, help: string): { name: string; help: string; registers: Registry[] } {
    return { name: `makimono_${name}`, help, registers: [this.registry] };
  }
}
