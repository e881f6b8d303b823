/** V8 would spend seconds of each short-lived process on optimising the embedded database. */
const WASM_FLAGS = ['--no-wasm-dynamic-tiering', '--no-wasm-tier-up'];

/** Most code runs too briefly to repay its optimising, or its compiling a second time. Later Nodes lack the last. */
export const COMPILER_FLAGS = [
  ...WASM_FLAGS,
  '--no-flush-bytecode',
  '--no-allocation-site-pretenuring',
  ...(process.version.startsWith('v20.') ? ['--interrupt-budget=600000'] : []),
];

/** The cores are full of tests already, so the collector's helper threads only cost. */
export const NODE_FLAGS = [
  ...COMPILER_FLAGS,
  '--single-threaded-gc',
  '--min-semi-space-size=16',
  '--initial-old-space-size=512',
];
