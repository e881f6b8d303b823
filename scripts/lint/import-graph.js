import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import ts from 'typescript';

const withoutExtension = (path) => path.replace(/\.[jt]sx?$/, '');

/**
 * An import as seen from the folder in which the two paths part: it leads from one of that folder's
 * files or subfolders to another. Null for a package.
 */
export function edgeOf(file, specifier) {
  if (!specifier.startsWith('.')) return null;
  const source = withoutExtension(file).split('/');
  const target = withoutExtension(posix.join(posix.dirname(file), specifier)).split('/');
  let depth = 0;
  while (depth < Math.min(source.length, target.length) - 1 && source[depth] === target[depth]) depth++;
  const partOf = (path) => path[depth] + (path.length > depth + 1 ? '/' : '');
  return { folder: source.slice(0, depth).join('/'), from: partOf(source), to: partOf(target) };
}

/** Which parts of each folder import which others. A subfolder's name ends in a slash. */
export class ImportGraph {
  #targets = new Map();

  constructor(root, sourceFolders) {
    for (const sourceFolder of sourceFolders) {
      const names = readdirSync(join(root, sourceFolder), { recursive: true });
      for (const name of names.filter((name) => /\.tsx?$/.test(name) && !name.includes('generated'))) {
        const file = posix.join(sourceFolder, name.replaceAll('\\', '/'));
        const { importedFiles } = ts.preProcessFile(readFileSync(join(root, file), 'utf8'));
        for (const { fileName } of importedFiles) this.#add(edgeOf(file, fileName));
      }
    }
  }

  /** The shortest way from the edge's target back to its source, with both; null if there is none. */
  wayBack({ folder, from, to }) {
    const ways = new Map([[to, [to]]]);
    for (const [part, way] of ways) {
      for (const next of this.#targets.get(`${folder}/${part}`) ?? []) {
        if (!ways.has(next)) ways.set(next, [...way, next]);
      }
    }
    return ways.get(from) ?? null;
  }

  #add(edge) {
    if (!edge) return;
    const key = `${edge.folder}/${edge.from}`;
    this.#targets.set(key, (this.#targets.get(key) ?? new Set()).add(edge.to));
  }
}
