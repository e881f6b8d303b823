import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';

// Vazirmatn has Persian and Latin, and DejaVu has Cyrillic, Greek, Hebrew and many signs.
const FILES = {
  'Makimono Vazirmatn': ['vazirmatn/fonts/ttf/Vazirmatn-Regular.ttf', 'vazirmatn/fonts/ttf/Vazirmatn-Bold.ttf'],
  'Makimono DejaVu': ['dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf', 'dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf'],
};

const require = createRequire(import.meta.url);
for (const [family, files] of Object.entries(FILES)) {
  for (const file of files) GlobalFonts.registerFromPath(require.resolve(file), family);
}

const FAMILIES = Object.keys(FILES).map((family) => `"${family}"`).join(', ');

export function fontOf(size: number, isBold = false): string {
  return `${isBold ? 700 : 400} ${size}px ${FAMILIES}`;
}
