import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { everyCard, everyStep } from './sentences/every-card.js';
import { matchRecords } from './sentences/match-records.js';
import { laterGames, playthroughs, shippedGames } from './sentences/playthroughs.js';
import { Transcript } from './sentences/transcript.js';

/** Writes transcripts with every sentence that the release has for events, prompts, moves and cards. */
export async function writeSentences(checkout, folder) {
  const libraries = { ...(await checkout.library('rules')), ...(await checkout.library('record')) };
  const write = (name, text) => writeFileSync(join(folder, name), text);
  mkdirSync(join(folder, 'records'), { recursive: true });

  const match = new Transcript(libraries, folder);
  const { ScriptedGame } = await checkout.module('scripts/scripted-game.js');
  for (const [name, record] of matchRecords(ScriptedGame)) {
    write(`records/${name}.json`, `${JSON.stringify(record)}\n`);
    match.do('record', `records/${name}.json`);
  }
  write('match.txt', match.text);

  const steps = everyStep(libraries);
  const cards = new Transcript(libraries);
  for (const args of everyCard(libraries, steps)) cards.do('card', ...args);
  write('cards.txt', cards.text);

  write('shipped.txt', shippedGames(libraries));
  const { deck } = libraries.readDeck(readFileSync(checkout.path('examples/decks/every-kind.yaml')));
  write('later.txt', laterGames(libraries, deck));
  write('playthroughs.txt', playthroughs(libraries, steps));
}
