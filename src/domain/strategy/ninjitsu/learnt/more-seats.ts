import type { IntuitionWeights } from '../intuition.js';
export const MORE_SEATS: IntuitionWeights = {
  moves: { inner: [0], outer: [0] },
  worlds: { inner: [0], outer: [0] },
};
