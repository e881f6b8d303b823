// An ESLint plugin that keeps the folders in order.
import { relative } from 'node:path';
import { edgeOf, ImportGraph } from './import-graph.js';
import { LAYERS } from './layers.js';

/** Long enough for one run over all files, and short enough for an editor to see changes. */
const GRAPH_LIFE_MS = 30_000;
let known;

function graphOf(root) {
  if (!known || Date.now() - known.readAt > GRAPH_LIFE_MS) {
    known = { graph: new ImportGraph(root, ['src', 'web/src']), readAt: Date.now() };
  }
  return known.graph;
}

/** A rule that judges each import of a file. `faultOf` gives a message, or nothing. */
function importRule(faultOf) {
  return {
    meta: { type: 'problem', schema: [] },
    create(context) {
      const file = relative(context.cwd, context.filename).replaceAll('\\', '/');
      const check = ({ source }) => {
        const edge = typeof source?.value === 'string' ? edgeOf(file, source.value) : null;
        const message = edge && faultOf(edge, context.cwd);
        if (message) context.report({ node: source, message });
      };
      return {
        'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration, TSImportType':
          check,
      };
    },
  };
}

function layerFault({ folder, from, to }) {
  const order = LAYERS[folder]?.map((name) => `${name}/`);
  if (!order) return undefined;
  const unlisted = [from, to].find((part) => !order.includes(part));
  if (unlisted) return `Give ${folder}/${unlisted} its place in scripts/lint/layers.js.`;
  if (order.indexOf(to) < order.indexOf(from)) return undefined;
  return `${folder}/${from} lies below ${folder}/${to}, and may not import it.`;
}

/** The files of one folder may import each other in a ring, as recursive effects do. */
function cycleFault(edge, root) {
  const way = graphOf(root).wayBack(edge);
  if (!way?.some((part) => part.endsWith('/'))) return undefined;
  return `This closes a cycle between folders in ${edge.folder}: ${[edge.from, ...way].join(' → ')}.`;
}

export default { rules: { layers: importRule(layerFault), 'no-cycles': importRule(cycleFault) } };
