import type { Stage } from '../support/browser.js';

const FIRST_LOAD_BYTES = 200_000;

export function loading({ visit }: Stage) {
  it('loads under 200 KB at first, in the wordiest language and without the rules or the lessons', async () => {
    const page = await visit('/', { locale: 'ru' });
    await page.getByText('Открытые столы').waitFor();
    const loaded = await page.evaluate<{ name: string; bytes: number }[]>(
      `performance.getEntries().filter((entry) => entry.transferSize).map(({ name, transferSize }) => ({ name, bytes: transferSize }))`,
    );
    const names = loaded.map(({ name }) => name).join();
    expect(names).toMatch(/index-.*\.js/);
    expect(names).not.toMatch(/assets\/(worker|guide)-/);
    expect(loaded.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThan(FIRST_LOAD_BYTES);
  });
}
