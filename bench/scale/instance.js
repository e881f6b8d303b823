// The service, with its deadline sweep run and timed on request instead of by its timer.
import { createServer } from 'node:http';
import { startService } from '../../dist/app/service.js';
import { Background } from '../../dist/infra/platform/background.js';
import { readSettings } from '../../dist/infra/platform/settings.js';
import { DeadlineSweep } from '../../dist/modules/clocks/deadline-sweep.js';

const { app, url } = await startService(readSettings({ PORT: '0', RATE_LIMITS: 'off', ...process.env }));
const { jobs } = app.get(Background);
await jobs.find((job) => job.name === 'deadlines').stop();

const control = createServer(async (_request, response) => {
  const start = performance.now();
  const due = await app.get(DeadlineSweep).sweep();
  response.end(JSON.stringify({ url, due, ms: performance.now() - start }));
});
control.listen(0, '127.0.0.1', () => console.log(`listening on http://127.0.0.1:${control.address().port}`));
