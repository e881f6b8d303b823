// Runs Redocly on the OpenAPI file. Its look-out for updates can be turned off only from the environment.
import { spawnSync } from 'node:child_process';

const env = { ...process.env, REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' };
const { status } = spawnSync('redocly lint --format=stylish', { shell: true, stdio: 'inherit', env });
process.exit(status ?? 1);
