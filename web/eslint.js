import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import wordsInCode from '../scripts/lint/words.js';

// The words' own modules come one by one, since an index would load English.
const WORDS = [
  'domain/digits',
  'domain/messages/(isolate|languages|message|renderer|speech|spoken-error|text)',
];

// The rules and the bots run in the worker alone. The libraries' indexes would load English too.
const RULES = [
  'domain/(match|record|strategy)/(?!index)[\\w-]+',
  'domain/decks/(completion|language|simulate|write-deck)',
  'domain/offline/local-match',
  'domain/rules/ruleset',
];

// Cards are drawn as the server's pictures draw them.
const ART = ['domain/pictures/(art/\\w+|ninjan/cards|ninjitsu/emblems)'];

const reachOnly = (...modules) => ({
  'no-restricted-imports': [
    'error',
    {
      patterns: [
        {
          regex: `^(\\.\\./)+src/(?!(${modules.join('|')})\\.js$)`,
          message: 'The pages use the public API alone, and only their worker holds rules.',
        },
      ],
    },
  ],
});

export default defineConfig(
  {
    files: ['web/**/*.{ts,tsx}'],
    extends: [tseslint.configs.strictTypeChecked, reactHooks.configs.flat.recommended],
    languageOptions: { globals: globals.browser, parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      'no-restricted-syntax': [
        'error',
        { selector: 'JSXAttribute[name.name="dangerouslySetInnerHTML"]', message: 'Text stays text.' },
        ...wordsInCode,
      ],
      ...reachOnly('client/index', ...ART),
    },
  },
  { files: ['web/src/platform/*.ts'], rules: reachOnly('client/index', ...WORDS) },
  { files: ['web/src/{guide,workshop}/words.ts'], rules: reachOnly(...WORDS) },
  { files: ['web/src/worker/*.ts'], rules: reachOnly(...RULES, ...WORDS) },
);
