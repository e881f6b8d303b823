import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/store.js';

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const SOURCES = (readdirSync(join(ROOT, 'src'), { recursive: true }) as string[])
  .filter((name) => name.endsWith('.ts') && !/generated|^client|^domain/.test(name))
  .map((name) => ({ file: `src/${name.replaceAll('\\', '/')}`, text: read(`src/${name}`) }));

describe('a table', () => {
  // The file that declares a model is named after the folder that owns it.
  const MODELS = readdirSync(join(ROOT, 'prisma/models')).flatMap((name) =>
    [...read(`prisma/models/${name}`).matchAll(/^model (\w)(\w+) \{.*?@@map\("(\w+)"\)/gms)].map(
      ([, first, rest, table]) => ({
        table: table!,
        accessor: first!.toLowerCase() + rest,
        owner: name.replace('.prisma', ''),
      }),
    ),
  );

  it.each(MODELS)(
    'is read and written by its owner alone: $table, by $owner',
    ({ table, accessor, owner }) => {
      const inSql = `(FROM|JOIN|INTO|UPDATE) ${table}\\b|insertRows\\(\\w+, '${table}'`;
      const inPrisma = `(prisma|tables)\\.${accessor}\\b|\\b${accessor}\\b[^{}]*\\} = [\\w.]*prisma;`;
      const users = SOURCES.filter(({ text }) => new RegExp(`${inSql}|${inPrisma}`).test(text)).map(
        ({ file }) => file.split('/')[2],
      );

      // A backup copies every table.
      expect(new Set(users.filter((folder) => folder !== 'backups'))).toEqual(new Set([owner]));
    },
  );
});

it('lets the games module alone reach the event writer', () => {
  const users = SOURCES.filter(({ text }) => text.includes("/event-writer.js'")).map(
    ({ file }) => file.split('/')[2],
  );

  expect(new Set(users)).toEqual(new Set(['games']));
});

it('lists all that reacts to a commit in one file', () => {
  const users = SOURCES.filter(({ text }) => /\.onCommit\(|projections\.add\(/.test(text));

  expect(users.map(({ file }) => file)).toEqual(['src/app/commit-reactions.ts']);
});

it('keeps plain SQL the exception', () => {
  const calls = SOURCES.flatMap(
    ({ text }) => text.match(/\.(query|script|\$queryRaw\w*|\$executeRaw\w*)[<(`]/g) ?? [],
  );

  expect(calls).toContain('.query(');
  expect(calls.length).toBeLessThanOrEqual(35);
});

it('fails the lint on an import against the layers, and on one that closes a cycle between folders', () => {
  const CASES = [
    ['src/domain/time.ts', "import '../infra/platform/log.js';", ['folders/layers', 'folders/no-cycles']],
    [
      'src/infra/mail/mailer.ts',
      "export * from '../../app/service.js';",
      ['folders/layers', 'folders/no-cycles'],
    ],
    ['src/modules/chat/chat-log.ts', "import '../site/site.js';", ['folders/layers']],
    ['src/modules/new/new.ts', "import '../games/game.js';", ['folders/layers']],
    ['src/domain/rules/lists.ts', "await import('../match/state.js');", ['folders/no-cycles']],
    ['src/domain/rules/ninjitsu/decks/schema.ts', "import '../effects/run.js';", ['folders/no-cycles']],
    ['web/src/ui/icon.tsx', "import '../game/chat.js';", ['folders/no-cycles']],
    ['src/modules/chat/chat-log.ts', "import '../games/game.js';", []],
  ];
  // The project's own configuration, without the rules that need types and take a minute.
  const lint = `
    import { ESLint } from 'eslint';
    const eslint = new ESLint({
      ruleFilter: ({ ruleId }) => ruleId.startsWith('folders/'),
      overrideConfig: { languageOptions: { parserOptions: { projectService: false } } },
    });
    const found = [];
    for (const [filePath, text] of JSON.parse(process.argv[1])) {
      const [{ messages }] = await eslint.lintText(text, { filePath });
      found.push([filePath, text, messages.map(({ ruleId }) => ruleId)]);
    }
    console.log(JSON.stringify(found));`;

  const found = execFileSync(process.execPath, ['--input-type=module', '-e', lint, JSON.stringify(CASES)], {
    cwd: ROOT,
  });

  expect(JSON.parse(String(found))).toEqual(CASES);
});
