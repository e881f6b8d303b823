/** V8 would spend seconds of each short-lived process on optimising the embedded database. */
export const WASM_FLAGS = ['--no-wasm-dynamic-tiering', '--no-wasm-tier-up'];

/** The cores are full of tests already, so helper threads and eager optimising only cost. Later Nodes lack the last. */
export const NODE_FLAGS = [
  ...WASM_FLAGS,
  '--single-threaded-gc',
  '--min-semi-space-size=32',
  '--initial-old-space-size=512',
  '--no-flush-bytecode',
  '--no-allocation-site-pretenuring',
  ...(process.version.startsWith('v20.') ? ['--interrupt-budget=600000'] : []),
];
