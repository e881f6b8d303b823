// Holds the OpenAPI file to what generated clients need, and both API files to Redocly's rules.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { faultsIn } from './openapi-rules.js';

const faults = faultsIn(
  JSON.parse(readFileSync(new URL('../../openapi/openapi.json', import.meta.url), 'utf8')),
);
for (const fault of faults) console.error(fault);

// Redocly's look-out for updates can be turned off only from the environment.
const env = { ...process.env, REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' };
const { status } = spawnSync('redocly lint --format=stylish', { shell: true, stdio: 'inherit', env });
process.exit(faults.length > 0 ? 1 : (status ?? 1));
