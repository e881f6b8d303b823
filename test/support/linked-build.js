import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const CACHE = inRepository('node_modules/.cache/linked-build');
const ENTRIES = {
  cli: inRepository('dist/cli/main.js'),
  server: inRepository('test/support/server-main.js'),
};

/**
 * Libraries of many files, which are linked in with all that they import. Any other is loaded from its package.
 * One that such a package imports too, as Prisma's adapter does `pg`, must stay out: there would be two of it.
 */
const LINKED =
  /^(@nestjs|@noble|@fastify|class-validator|class-transformer|prom-client|rxjs|uuid|yaml|zod)(\/|$)/;

const isExternal = (id, importer = '') =>
  !id.startsWith('.') && !isAbsolute(id) && !LINKED.test(id) && !importer.includes('node_modules');

/** Code that finds files beside itself, such as a thread's, must go on looking where it was built. */
const keepPlaces = {
  name: 'keep-places',
  transform: {
    filter: { code: 'import.meta.url' },
    handler: (code, id) => code.replaceAll('import.meta.url', JSON.stringify(pathToFileURL(id).href)),
  },
};

function fingerprint() {
  const files = ['dist', 'test/support'].map(inRepository).flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => name.endsWith('.js'))
      .map((name) => join(folder, name)),
  );
  const times = [...files, inRepository('package-lock.json')].map(
    (file) => `${file} ${statSync(file).mtimeMs}`,
  );
  return createHash('sha256').update(times.join()).digest('hex').slice(0, 16);
}

/**
 * A third of the service's start goes on finding and reading its modules, and the tests start a hundred
 * processes. So those run the same built code, linked into a few files. Resolves with the folder
 * of `cli.mjs` and `server.mjs`.
 */
export async function linkBuild() {
  const folder = join(CACHE, fingerprint());
  if (existsSync(folder)) return folder;
  rmSync(CACHE, { recursive: true, force: true });
  mkdirSync(CACHE, { recursive: true });
  const draft = mkdtempSync(`${folder}-`);
  const { build } = await import('vite');
  await build({
    configFile: false,
    logLevel: 'error',
    plugins: [keepPlaces],
    ssr: { noExternal: true },
    build: {
      ssr: true,
      minify: false,
      outDir: draft,
      rolldownOptions: {
        input: ENTRIES,
        external: isExternal,
        // Nothing is left out, and modules run in the order in which Node would run them.
        treeshake: false,
        output: {
          entryFileNames: '[name].mjs',
          chunkFileNames: '[name]-[hash].mjs',
          keepNames: true,
          strictExecutionOrder: true,
        },
      },
    },
  });
  renameSync(draft, folder);
  return folder;
}
