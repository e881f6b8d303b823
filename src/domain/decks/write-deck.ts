import { Document, isCollection, isMap, isScalar, type Node, visit } from 'yaml';
import type { Deck } from './language.js';

const isFlat = (node: Node): boolean => isCollection(node) && node.items.every((item) => isScalar(item));

/** A deck in YAML as the manual writes it: a blank line between cards, and a step on one line where it fits. */
export function writeDeck(deck: Deck): string {
  const document = new Document(deck, { aliasDuplicateObjects: false });
  visit(document, {
    Collection(key, node, { length: depth }) {
      const isCard = depth === 4;
      if (isCard) node.spaceBefore = key !== 0;
      if (depth <= 4) return;
      node.flow = isMap(node)
        ? !node.items.some(({ value }) => isCollection(value) && !isMap(value) && !isFlat(value))
        : isFlat(node);
    },
  });
  return document.toString({ lineWidth: 110 });
}
