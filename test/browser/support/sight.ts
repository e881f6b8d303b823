import type { Locator, Page } from 'playwright-core';

export const SMALL_PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1280, height: 800 };

/** Whether a finger on the middle of it would touch it, with no scrolling. */
export function isInSight(target: Locator): Promise<boolean> {
  return target.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
}

/** The requests from now on that could change anything. */
export function watchWrites(page: Page): string[] {
  const writes: string[] = [];
  page.context().on('request', (request) => request.method() !== 'GET' && writes.push(request.url()));
  page.on('websocket', (socket) => writes.push(socket.url()));
  return writes;
}
