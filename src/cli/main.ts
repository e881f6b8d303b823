#!/usr/bin/env node

// Some dependencies require ES modules. Where Node cannot, they fail as they load, so this file imports none.
if (process.features.require_module) {
  await import('./program.js');
} else {
  console.error(
    `makimono: it needs Node 20 from 20.19, or 22.12 or later, and this is ${process.versions.node}.`,
  );
  process.exitCode = 1;
}

export {};
