import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../support/store.js';

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const manual = readdirSync(join(ROOT, 'docs')).flatMap((name) =>
  name.endsWith('.md') ? `docs/${name}` : [],
);

const anchorsOf = (page: string) =>
  [...read(page).matchAll(/^#+ (.*)$/gm)].map(([, title]) =>
    title!
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

describe('the manual', () => {
  it.each(['README.md', 'CONTRIBUTING.md', ...manual])('has no broken link in %s', (page) => {
    const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(
      ([, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
      },
    );

    expect(broken.map(([link]) => link)).toEqual([]);
  });

  it('has every page in the README’s table', () => {
    expect(manual.filter((page) => !read('README.md').includes(`](${page})`))).toEqual([]);
  });

  it('has every folder of the source on the architecture page', () => {
    const folders = readdirSync(join(ROOT, 'src')).filter((name) => !name.includes('.'));

    expect(folders.filter((name) => !read('docs/architecture.md').includes(`\`${name}\``))).toEqual([]);
  });
});
