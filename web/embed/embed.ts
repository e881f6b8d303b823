import { Game } from './game.js';

const STEP_MS = 1100;
const RETRY_MS = 3000;

const find = (selector: string): HTMLElement => document.querySelector(selector) as HTMLElement;
const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

const { game: id = '', moment = '', unreachable = '' } = find('main').dataset;
const asked = new URLSearchParams(moment);
const game = new Game(id, asked.get('as'));
const slider = find('#moment') as HTMLInputElement;

let shown = 0;
let isLoading = false;
let player: number | undefined;

async function patiently<Result>(request: () => Promise<Result>): Promise<Result> {
  for (;;) {
    try {
      return await request();
    } catch {
      find('#caption').textContent = unreachable;
      shown = 0;
      await pause(RETRY_MS);
    }
  }
}

/** One frame is loaded at a time, so a dragged slider skips those that it has passed. */
async function catchUp(): Promise<void> {
  if (isLoading) return;
  isLoading = true;
  while (shown !== slider.valueAsNumber) {
    const at = slider.valueAsNumber;
    const { picture, description, caption } = await patiently(() => game.frame(at));
    Object.assign(find('#table'), { src: picture, alt: description });
    find('#caption').textContent = caption;
    shown = at;
  }
  isLoading = false;
}

function seek(at: number): void {
  slider.valueAsNumber = at;
  void catchUp();
}

const isAtEnd = (): boolean => slider.value === slider.max;

function setPlaying(isPlaying: boolean): void {
  clearInterval(player);
  const advance = (): void => (isAtEnd() ? setPlaying(false) : seek(shown + 1));
  player = isPlaying ? window.setInterval(advance, STEP_MS) : undefined;
  find('#play').ariaPressed = String(isPlaying);
}

function byHand(to: () => number): () => void {
  return () => {
    setPlaying(false);
    seek(to());
  };
}

async function follow(): Promise<void> {
  let { version, status } = await patiently(() => game.progress());
  slider.max = String(version);
  seek(Number(asked.get('at') ?? version));
  while (status === 'open' || status === 'running') {
    ({ version, status } = await patiently(() => game.progress(version)));
    // Whoever has gone back to look is left there.
    const wasLive = isAtEnd();
    slider.max = String(version);
    seek(wasLive ? version : slider.valueAsNumber);
  }
}

find('#first').onclick = byHand(() => 1);
find('#back').onclick = byHand(() => slider.valueAsNumber - 1);
find('#forward').onclick = byHand(() => slider.valueAsNumber + 1);
find('#last').onclick = byHand(() => Number(slider.max));
slider.oninput = byHand(() => slider.valueAsNumber);
find('#play').onclick = () => {
  if (player === undefined && isAtEnd()) seek(1);
  setPlaying(player === undefined);
};
setPlaying(false);
void follow();
