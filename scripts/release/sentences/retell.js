// Prints a transcript as a checkout tells it, which must be as the release told it:
//   node scripts/release/sentences/retell.js CHECKOUT FILE
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Checkout } from '../checkout.js';
import { Transcript } from './transcript.js';

const [folder, file] = process.argv.slice(2);
const checkout = new Checkout(folder);
const libraries = { ...(await checkout.library('rules')), ...(await checkout.library('record')) };
process.stdout.write(new Transcript(libraries, dirname(file)).follow(readFileSync(file, 'utf8')).text);
