import { createHmac } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { keyedChance } from '../../src/domain/rules/chance.js';

export const readCaseFile = (name: string) => readFileSync(`test/fixtures/cases/${name}`, 'utf8');

export const keyedBy = (keyHex: string) => (text: string) =>
  createHmac('sha256', Buffer.from(keyHex, 'hex')).update(text).digest();

export const chanceOfKey = (keyHex: string) => keyedChance(keyedBy(keyHex));
