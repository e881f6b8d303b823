import { execFileSync } from 'node:child_process';
import { ROOT } from '../support/store.js';

const WRITTEN_IN = [
  '<p>hello</p>',
  '<p>سلام</p>',
  '<Input label="name" />',
  "<p>{won ? 'won' : t('web.game.over')}</p>",
  '<p title={`${count} cards`} />',
  "const NAMES = { seed: 'Seed' };",
  "useTitle('Игры');",
  'throw new Error(`The game ${id} is gone.`);',
];
const CLEAN = [
  "<p className='tag gold'>{t('web.game.win')} · {name}</p>",
  "<p aria-label={key === 'Escape' ? t('web.ui.close') : undefined} />",
];

// The client's own setting of the rule, without the types that the other rules would load.
const LINT = `
  import { Linter } from 'eslint';
  import web from './web/eslint.js';
  const rule = web.findLast(({ rules }) => rules?.['no-restricted-syntax']).rules['no-restricted-syntax'];
  const config = { languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } }, rules: { 'no-restricted-syntax': rule } };
  const fails = (code) => new Linter().verify(code, config).map(({ message }) => message)[0] ?? null;
  console.log(JSON.stringify(JSON.parse(process.argv[1]).map(fails)));`;

it('fails the lint on words that are written into a component, and on nothing else', () => {
  const samples = JSON.stringify([...WRITTEN_IN, ...CLEAN]);
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', LINT, samples], { cwd: ROOT });

  expect(JSON.parse(output.toString())).toEqual([
    ...WRITTEN_IN.map(() => expect.stringContaining('from the catalogues')),
    ...CLEAN.map(() => null),
  ]);
});
