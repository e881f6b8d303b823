import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

/** A built clone of Makimono, of any version, reached through what its package.json names. */
export class Checkout {
  constructor(folder) {
    this.folder = resolve(folder);
    this.manifest = JSON.parse(readFileSync(this.path('package.json'), 'utf8'));
    this.cli = this.path(this.manifest.bin.makimono);
  }

  path(relative) {
    return resolve(this.folder, relative);
  }

  /** The built file behind `makimono/NAME`. */
  entry(name) {
    return this.path(this.manifest.exports[`./${name}`].default);
  }

  /** The TypeScript file that `entry` was built from. */
  source(name) {
    return this.path(this.manifest.exports[`./${name}`].default.replace(/^\.\/dist\/(.*)js$/, 'src/$1ts'));
  }

  library(name) {
    return import(pathToFileURL(this.entry(name)));
  }

  module(relative) {
    return import(pathToFileURL(this.path(relative)));
  }
}
