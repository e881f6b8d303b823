import { createHash } from 'node:crypto';
import { v7 } from 'uuid';

const FIRST_TIME = Date.parse('2027-01-01T00:00:00.000Z');
const sha256 = (text) => createHash('sha256').update(text).digest();

/**
 * Stands in for the service's `DealSource` during one test. An id goes into its game's deal, so even the time
 * in it comes from the test's place in its file. Later games still get higher ids, as lists need.
 */
export function seededDeals({ name, number, instance }) {
  let games = 0;
  return {
    gameId() {
      const msecs = FIRST_TIME + number * 1_000_000 + instance * 10_000 + ++games;
      return v7({ msecs, random: sha256(`${name} ${instance} ${games}`).subarray(0, 16) });
    },
    seed: (gameId) => sha256(gameId).toString('hex'),
  };
}
