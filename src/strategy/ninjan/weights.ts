// Found by `npm run tune`. The unit is a capture of ten points.
const TWO_SEATS = {
  loss: 1,
  idle: 0,
  preyGain: 0,
  share: 0,
  lastOfSuit: 0,
  height: -0.3,
  heightByGain: 0.6,
  heightByLoss: 0,
  heightByIdle: 0,
  heightByPreyGain: 0,
  heightByHunterGain: 0,
  heightByHunters: 0,
  heightByHandSize: 0,
  bend: 0,
  bendByGain: 0,
};

export type PickWeights = Readonly<typeof TWO_SEATS>;

const MORE_SEATS: PickWeights = {
  loss: 1,
  idle: 0,
  preyGain: 0,
  share: 0,
  lastOfSuit: 0,
  height: -0.3,
  heightByGain: 0.6,
  heightByLoss: 0,
  heightByIdle: 0,
  heightByPreyGain: 0,
  heightByHunterGain: 0,
  heightByHunters: 0,
  heightByHandSize: 0,
  bend: 0,
  bendByGain: 0,
};

export function pickWeights(seats: number): PickWeights {
  return seats === 2 ? TWO_SEATS : MORE_SEATS;
}
