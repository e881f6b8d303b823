import type { Replay } from '../api/types.js';

/** Whose eyes: a seat's number, `all` or `spectator`. */
export type Eyes = string;

export type PageLoader = (as: Eyes, after: number) => Promise<Replay>;

export async function wholeReplay(load: PageLoader, as: Eyes): Promise<Replay> {
  let page = await load(as, 0);
  const frames = [...page.frames];
  while (page.next !== null) {
    page = await load(as, page.next);
    frames.push(...page.frames);
  }
  return { ...page, frames };
}
