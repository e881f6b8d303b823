import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { t } from '../platform/words.js';
import { Icon, type IconName } from '../ui/icon.js';
import type { Moment } from './use-moment.js';

/** These have uses of their own for the arrow keys. */
const TAKES_ARROWS = 'input, select, dialog, dialog *, [role=tab], [role=tabpanel]';
const TAKES_SPACE = 'button, summary, select, input:not([type=range]), dialog, dialog *, [role=tabpanel]';

export function Transport({ moment, stops }: { moment: Moment; stops: readonly number[] }): ReactNode {
  const { seq, isPlaying, seek, step, togglePlay } = moment;
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    const isTaken = target instanceof Element && target.matches(key === ' ' ? TAKES_SPACE : TAKES_ARROWS);
    if (altKey || ctrlKey || metaKey || isTaken) return;
    const keys: Partial<Record<string, () => void>> = {
      ArrowLeft: () => step(-1),
      ArrowRight: () => step(1),
      Home: () => seek(0),
      End: () => seek(Infinity),
      ' ': togglePlay,
    };
    if (keys[key]) event.preventDefault();
    keys[key]?.();
  });
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);

  // A button that a pointer has pressed would keep the focus, and the next Space would press it again.
  const slider = useRef<HTMLInputElement>(null);
  const focusSlider = (): void => slider.current?.focus({ preventScroll: true });

  const button = (label: string, icon: IconName, onClick: () => void, className = 'plain'): ReactNode => (
    <button className={className} aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
  return (
    <div className="panel transport" dir="ltr" onPointerUp={focusSlider}>
      <div>
        {button(t('web.replay.toStart'), 'first', () => seek(0))}
        {button(t('web.replay.back'), 'back', () => step(-1))}
        {button(
          isPlaying ? t('web.replay.pause') : t('web.replay.play'),
          isPlaying ? 'pause' : 'play',
          togglePlay,
          'primary',
        )}
        {button(t('web.replay.forward'), 'forward', () => step(1))}
        {button(t('web.replay.toEnd'), 'last', () => seek(Infinity))}
      </div>
      <input
        ref={slider}
        type="range"
        aria-label={t('web.replay.moment')}
        aria-valuetext={t('web.replay.event', { seq, last: stops.at(-1) ?? seq })}
        max={stops.length - 1}
        value={stops.findLastIndex((stop) => stop <= seq)}
        onChange={({ target }) => seek(stops[target.valueAsNumber] ?? seq)}
      />
    </div>
  );
}
