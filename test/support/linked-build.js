import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const CACHE = inRepository('node_modules/.cache/linked-build');
const THREADS = readdirSync(inRepository('dist/modules'), { recursive: true }).filter((path) =>
  path.endsWith('worker.js'),
);
const ENTRIES = {
  cli: inRepository('dist/cli/program.js'),
  server: inRepository('test/support/server-main.js'),
  ...Object.fromEntries(THREADS.map((path) => [basename(path, '.js'), inRepository(`dist/modules/${path}`)])),
};

/** Libraries that find files beside themselves, or are mostly data. Any other is linked in. */
const UNLINKED = /^(@electric-sql|@napi-rs|piscina|swagger-ui-dist|thread-stream)(\/|$)|wasm-base64/;

/** A thread runs linked code too. Code that finds other files beside itself must go on looking where it was built. */
const keepPlaces = {
  name: 'keep-places',
  transform: {
    filter: { code: 'import.meta.url' },
    handler: (code, id) =>
      code
        .replace(/new URL\('\.\/([\w-]*worker)\.js', import\.meta\.url\)\.href/, '`${__dirname}/$1.cjs`')
        .replaceAll('import.meta.url', JSON.stringify(pathToFileURL(id).href)),
  },
};

/** CommonJS, whose compiled code can be kept, has no `await` outside a function. */
const awaitInFunction = {
  name: 'await-in-function',
  transform: {
    filter: { id: /dist.cli.program\.js$/ },
    handler: (code) => code.replace(/^try \{[^]*^\}/m, '(async () => { $& })();'),
  },
};

function fingerprint() {
  const files = ['dist', 'test/support'].map(inRepository).flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => /\.c?js$/.test(name))
      .map((name) => join(folder, name)),
  );
  const times = [...files, inRepository('package-lock.json')].map(
    (file) => `${file} ${statSync(file).mtimeMs}`,
  );
  return createHash('sha256').update(times.join()).digest('hex').slice(0, 16);
}

/**
 * Most of the service's start goes on finding and compiling its modules, and the tests start a hundred
 * processes. So those run the same built code, linked into a few files that `code-cache.cjs` loads.
 * Resolves with the folder of `cli.cjs` and `server.cjs`.
 */
export async function linkBuild() {
  const folder = join(CACHE, fingerprint());
  if (existsSync(folder)) return folder;
  mkdirSync(CACHE, { recursive: true });
  for (const name of readdirSync(CACHE).filter((each) => !each.startsWith(basename(folder))))
    rmSync(join(CACHE, name), { recursive: true, force: true });
  const draft = mkdtempSync(`${folder}-`);
  const { build } = await import('vite');
  await build({
    configFile: false,
    logLevel: 'error',
    plugins: [keepPlaces, awaitInFunction],
    ssr: { noExternal: true },
    build: {
      ssr: true,
      minify: false,
      outDir: draft,
      rolldownOptions: {
        input: ENTRIES,
        external: UNLINKED,
        // Nothing is left out, and modules run in the order in which Node would run them.
        treeshake: false,
        output: {
          format: 'cjs',
          dynamicImportInCjs: false,
          banner: ({ isEntry }) =>
            isEntry ? `require(${JSON.stringify(inRepository('test/support/code-cache.cjs'))});` : '',
          entryFileNames: '[name].cjs',
          chunkFileNames: '[name]-[hash].linked',
          keepNames: true,
          strictExecutionOrder: true,
        },
      },
    },
  });
  try {
    renameSync(draft, folder);
  } catch (error) {
    // Another run of the tests may have been quicker.
    if (!existsSync(folder)) throw error;
    rmSync(draft, { recursive: true });
  }
  return folder;
}
