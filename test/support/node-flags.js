/** V8 would spend seconds of each short-lived process on optimising the embedded database. */
export const NODE_FLAGS = ['--no-wasm-dynamic-tiering', '--no-wasm-tier-up'];
