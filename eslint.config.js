import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import { readdirSync } from 'node:fs';
import tseslint from 'typescript-eslint';
import web from './web/eslint.js';

const PURE = ['rules', 'match', 'record', 'strategy', 'offline'];
const folders = (path) =>
  readdirSync(new URL(path, import.meta.url), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name);

const impure = {
  regex: `^(?!\\.|zod$|yaml$|canonicalize$|fastest-levenshtein$|@noble/)|^(\\.\\./)+(${folders('src')
    .filter((name) => !PURE.includes(name))
    .join('|')})/`,
  message: 'Pure folders import only each other and portable libraries.',
};
const oneGame = {
  regex: `(^|/)(${folders('src/rules').join('|')})/`,
  message: 'Reach a game through the catalogue.',
};
const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

export default defineConfig(
  { ignores: ['dist', 'data', '**/node_modules', 'src/store/generated', 'src/client/schema.ts'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['**/*.ts'], extends: [tseslint.configs.recommended] },
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      ...forbid(oneGame),
    },
  },
  {
    files: PURE.map((folder) => `src/${folder}/**/*.ts`),
    rules: {
      ...forbid(impure, oneGame),
      'no-restricted-globals': ['error', 'process', 'Buffer', 'crypto', 'performance', 'setTimeout', 'fetch'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Take chance as an argument.' },
        { object: 'Date', property: 'now', message: 'Take time as an argument.' },
      ],
    },
  },
  // The deck language is Ninjitsu's own, and these two hand it on.
  { files: ['src/decks/language.ts', 'src/offline/index.ts'], rules: { 'no-restricted-imports': 'off' } },
  { files: ['src/rules/**/*.ts', 'src/strategy/**/*.ts'], rules: forbid(impure) },
  // From inside a game's subfolder, `../decks` is that game's own.
  {
    files: ['src/rules/*/*/**/*.ts'],
    rules: forbid({ ...impure, regex: impure.regex.replace(')+(', '){3,}(') }),
  },
  web,
);
