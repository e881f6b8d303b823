import { writeFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { build } from 'vite';

/** Writes the release's `makimono/record` as one file. It holds our own code alone, and imports the libraries. */
export async function writeVerifier(checkout, file) {
  const [{ output }] = await build({
    configFile: false,
    root: checkout.folder,
    logLevel: 'warn',
    build: {
      write: false,
      minify: false,
      lib: { entry: checkout.entry('record'), formats: ['es'] },
      rolldownOptions: { external: (id) => !id.startsWith('.') && !isAbsolute(id) },
    },
  });
  // The bundler's marks name each file by its path on the machine that ran it.
  const code = output[0].code.replace(/^\/\/#(end)?region.*\n/gm, '');
  writeFileSync(
    file,
    `// makimono/record ${checkout.manifest.version}, built by npm run fixtures:extended.\n${code}`,
  );
}
