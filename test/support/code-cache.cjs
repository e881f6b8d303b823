// Loads the linked build's files with the code that V8 compiled for them in an earlier process.
const { existsSync, readFileSync, renameSync, writeFileSync } = process.getBuiltinModule('node:fs');
const { createRequire, wrap } = process.getBuiltinModule('node:module');
const { dirname } = process.getBuiltinModule('node:path');
const { Script } = process.getBuiltinModule('node:vm');

/** By then a service has run much of its code, and V8 compiles only what is run. */
const WARM_MS = 3000;

function saveOnceWarm(script, cache) {
  const save = () => {
    // Other processes may be reading or writing it, and a test's folder may be gone.
    const draft = `${cache}.${crypto.randomUUID()}`;
    if (existsSync(cache) || !existsSync(dirname(cache))) return;
    writeFileSync(draft, script.createCachedData());
    renameSync(draft, cache);
  };
  setTimeout(save, WARM_MS).unref();
  process.setMaxListeners(0).on('exit', save);
}

require.extensions['.linked'] = (module, filename) => {
  const cache = `${filename}.cache`;
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  const script = new Script(wrap(readFileSync(filename, 'utf8')), { filename, cachedData });
  if (!cachedData) saveOnceWarm(script, cache);
  script.runInThisContext()(module.exports, createRequire(filename), module, filename, dirname(filename));
};
