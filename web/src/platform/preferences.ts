import { Saved } from './saved.js';

export type Theme = 'system' | 'light' | 'dark';
export type Pace = 'relaxed' | 'quick' | 'instant';

export const theme = new Saved<Theme>('theme', 'system');
export const pace = new Saved<Pace>('pace', 'relaxed');

export function followTheme(): void {
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const apply = (): void => {
    const system = dark.matches ? 'dark' : 'light';
    document.documentElement.dataset.theme = theme.get() === 'system' ? system : theme.get();
  };
  theme.subscribe(apply);
  dark.addEventListener('change', apply);
  apply();
}

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
