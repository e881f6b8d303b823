import { isEmpty, type Tree } from './tree.js';

// In YAML an empty field is a slip of the hand. In JSON, null is how a program's model says that it has no value.

export function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

export function withoutNulls(tree: Tree): Tree {
  if (tree.kind === 'word') return tree;
  if (tree.kind === 'list') return { ...tree, items: tree.items.map(withoutNulls) };
  const given = tree.entries.filter(({ value }) => !isEmpty(value));
  return { ...tree, entries: given.map((entry) => ({ ...entry, value: withoutNulls(entry.value) })) };
}
