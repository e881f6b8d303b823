// Compiles a program strictly against a checkout's `makimono/client`, and runs it against MAKIMONO_URL:
//   node scripts/release/run-client-program.js CHECKOUT FILE
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { Checkout } from './checkout.js';

const [folder, file] = process.argv.slice(2);
const checkout = new Checkout(folder);
const options = {
  strict: true,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.NodeNext,
  lib: ['lib.es2023.d.ts'],
  types: ['node'],
  typeRoots: [checkout.path('node_modules/@types')],
  // An ordinary build makes no declarations, so the types come from the source.
  paths: { 'makimono/client': [checkout.source('client')] },
};
const program = ts.createProgram([file], options);
const source = program.getSourceFile(file);
const faults = [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)];
if (faults.length > 0) {
  console.error(ts.formatDiagnostics(faults, ts.createCompilerHost(options)));
  process.exit(1);
}

const code = ts.transpile(readFileSync(file, 'utf8'), { ...options, module: ts.ModuleKind.ESNext });
// Inside a package's folder, Node resolves the package's own name through its `exports`.
execFileSync(process.execPath, ['--input-type=module'], {
  cwd: checkout.folder,
  input: code,
  stdio: ['pipe', 'inherit', 'inherit'],
});
