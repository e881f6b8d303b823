import { randomHex } from '../../../src/client/index.js';
import { Saved } from './saved.js';
import { Store } from './store.js';

const thisTab = randomHex();
const frontTab = new Saved<string | null>('front-tab', null);

/**
 * Over HTTP/1.1 a browser has six connections to a host, so three tabs of streams would block every
 * request. Only tabs in sight hold streams, and the one that was in sight last.
 */
export const holdsStreams = new Store(true);

function update(): void {
  holdsStreams.set(!document.hidden || frontTab.get() === thisTab);
}

function claim(): void {
  if (!document.hidden || frontTab.get() === null) frontTab.set(thisTab);
  update();
}

let leaving = false;
frontTab.subscribe(() => (frontTab.get() === null && !leaving ? claim() : update()));
document.addEventListener('visibilitychange', () => {
  if (!leaving) claim();
});
addEventListener('pageshow', () => {
  leaving = false;
  claim();
});
addEventListener('pagehide', () => {
  leaving = true;
  if (frontTab.get() === thisTab) frontTab.set(null);
});
claim();
