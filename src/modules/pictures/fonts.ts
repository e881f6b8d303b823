import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';

const require = createRequire(import.meta.url);

/** Each file is a family of its own, which leaves the renderer no weight to choose. */
function families(...files: string[]): string {
  const named = files.map((file) => {
    const family = file.replace(/.*\/|\.ttf/g, '');
    GlobalFonts.registerFromPath(require.resolve(file), `Makimono ${family}`);
    return `"Makimono ${family}"`;
  });
  return named.join(', ');
}

// Vazirmatn has Persian and Latin, and DejaVu has Cyrillic, Greek, Hebrew and many signs.
const REGULAR = families(
  'vazirmatn/fonts/ttf/Vazirmatn-Regular.ttf',
  'dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf',
);
const BOLD = families(
  'vazirmatn/fonts/ttf/Vazirmatn-Bold.ttf',
  'dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf',
);

const OTHER_SCRIPTS =
  /(?![\p{sc=Latn}\p{sc=Cyrl}\p{sc=Grek}\p{sc=Arab}\p{sc=Hebr}\p{sc=Armn}\p{sc=Geor}\p{Lm}])\p{L}|\p{Emoji_Presentation}/gu;

export function fontOf(size: number, isBold = false): string {
  return `${size}px ${isBold ? BOLD : REGULAR}`;
}

/** What the fonts lack would be left blank, and a whole name could vanish. The renderer also takes no NUL. */
export function printable(text: string): string {
  return text.replace(OTHER_SCRIPTS, '□').replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ');
}
