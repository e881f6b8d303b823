import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import { readdirSync } from 'node:fs';
import tseslint from 'typescript-eslint';
import folderRules from './scripts/lint/folders.js';
import web from './web/eslint.js';

const folders = (path) =>
  readdirSync(new URL(path, import.meta.url), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name);

const impure = {
  regex: '^(?!\\.|zod$|yaml$|papaparse$|canonicalize$|fastest-levenshtein$|intl-messageformat$|@noble/)',
  message: 'The domain imports only portable libraries.',
};
const oneGame = {
  regex: `(^|/)(${folders('src/domain/rules').join('|')})/`,
  message: 'Reach a game through the catalogue.',
};
const nestInput = {
  group: ['@nestjs/common'],
  importNames: ['Body', 'Query'],
  message: 'Take it from infra/http/request-input.ts, or the route will refuse all input.',
};
const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

export default defineConfig(
  {
    ignores: [
      'dist',
      'data',
      '**/node_modules',
      'test/fixtures',
      'src/infra/database/generated',
      'src/client/schema.ts',
    ],
  },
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
  { files: ['src/modules/**/*.ts'], rules: forbid(oneGame, nestInput) },
  {
    files: ['src/domain/**/*.ts'],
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
  // The deck language is Ninjitsu's own, and language.ts hands it on.
  {
    files: ['src/domain/{rules,strategy,pictures}/**/*.ts', 'src/domain/decks/language.ts'],
    rules: forbid(impure),
  },
  {
    files: ['{src,web/src}/**/*.{ts,tsx}'],
    plugins: { folders: folderRules },
    rules: { 'folders/layers': 'error', 'folders/no-cycles': 'error' },
  },
  web,
);
