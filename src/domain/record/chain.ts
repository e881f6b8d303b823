import type { Sealer } from '../match/execute.js';
import { keyedChance } from '../rules/chance.js';
import { canonicalJson } from './canonical.js';
import type { Hmac, Primitives } from './primitives.js';

/** The key of a game's chance, in hex: the seed mixed with what every seat added. */
export function gameKey(seed: Hmac, gameId: string, entropies: readonly string[]): string {
  return seed.hex(canonicalJson(['key', gameId, entropies]));
}

/** The commitment, the hashes and the chance that come from a game's seed, given in hex. */
export function sealerOf(primitives: Primitives, gameId: string, seedHex: string): Sealer {
  const seed = primitives.hmac(seedHex);
  return {
    commitment: primitives.sha256(seedHex),
    hash: (previous, event) => seed.hex(previous + canonicalJson(event)),
    chance: (entropies, firstStream) => {
      const key = primitives.hmac(gameKey(seed, gameId, entropies));
      return keyedChance((text) => key.bytes(text), firstStream);
    },
  };
}
