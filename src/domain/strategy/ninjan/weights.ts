// Found by bench/tune/ninjan.js. The unit is a capture of ten points.
const TWO_SEATS = {
  loss: 1.05,
  idle: 0.05,
  preyGain: 1.21,
  share: 0.64,
  lastOfSuit: -0.13,
  height: 0.55,
  heightByGain: 0.92,
  heightByLoss: 1.32,
  heightByIdle: -0.05,
  heightByPreyGain: -0.55,
  heightByHunterGain: 0.56,
  heightByHunters: 0.42,
  heightByHandSize: -1.37,
  bend: -0.19,
  bendByGain: 0.74,
};

export type PickWeights = Readonly<typeof TWO_SEATS>;

const MORE_SEATS: PickWeights = {
  loss: 0.18,
  idle: 0.2,
  preyGain: 2.01,
  share: 0.4,
  lastOfSuit: -0.05,
  height: 0.08,
  heightByGain: 1.25,
  heightByLoss: 0.23,
  heightByIdle: 0.22,
  heightByPreyGain: -0.79,
  heightByHunterGain: 0.02,
  heightByHunters: 0.5,
  heightByHandSize: -1.04,
  bend: -0.33,
  bendByGain: 1.14,
};

export function pickWeights(seats: number): PickWeights {
  return seats === 2 ? TWO_SEATS : MORE_SEATS;
}
