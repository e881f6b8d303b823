// Found by bench/tune/ninjan.js. The unit is a capture of ten points.
const TWO_SEATS = {
  loss: 1.16,
  idle: 0.14,
  preyGain: 1.2,
  share: 0.72,
  lastOfSuit: -0.14,
  height: 0.55,
  heightByGain: 0.88,
  heightByLoss: 0.96,
  heightByIdle: -0.05,
  heightByPreyGain: -0.39,
  heightByHunterGain: 0.15,
  heightByHunters: 0.28,
  heightByHandSize: -1.26,
  bend: -0.24,
  bendByGain: 0.66,
};

export type PickWeights = Readonly<typeof TWO_SEATS>;

const MORE_SEATS: PickWeights = {
  loss: 0.15,
  idle: 0.26,
  preyGain: 2.01,
  share: 0.12,
  lastOfSuit: -0.18,
  height: -0.37,
  heightByGain: 1.11,
  heightByLoss: 0.31,
  heightByIdle: 0.25,
  heightByPreyGain: -0.53,
  heightByHunterGain: -0.09,
  heightByHunters: 0.44,
  heightByHandSize: -0.47,
  bend: -0.05,
  bendByGain: 0.8,
};

export function pickWeights(seats: number): PickWeights {
  return seats === 2 ? TWO_SEATS : MORE_SEATS;
}
