import { readFileSync } from 'node:fs';

it.each(['dojo', 'pirates'])('the manual shows examples/decks/%s.yaml as it is', (name) => {
  const file = readFileSync(`examples/decks/${name}.yaml`, 'utf8');

  expect(readFileSync('docs/decks.md', 'utf8')).toContain(`\`\`\`yaml\n${file}\`\`\``);
});
