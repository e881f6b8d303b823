import {
  type KeyboardEvent,
  type ReactNode,
  type Ref,
  useId,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
} from 'react';
import type { Draft } from '../worker/deck-jobs.js';
import { useJob } from './use-job.js';
import { t } from './words.js';

export interface EditorHandle {
  readonly showLine: (line: number) => void;
}

interface EditorProps {
  draft: Draft;
  faultyLines: ReadonlySet<number>;
  onChange: (text: string) => void;
  ref: Ref<EditorHandle>;
}

function type(
  area: HTMLTextAreaElement,
  text: string,
  from = area.selectionStart,
  to = area.selectionEnd,
): void {
  area.focus();
  area.setSelectionRange(from, to);
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else makes an edit that can be undone
  document.execCommand('insertText', false, text);
}

function selectLine(area: HTMLTextAreaElement, line: number): void {
  const lines = area.value.split('\n');
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  area.scrollTop = (line - 1) * parseFloat(getComputedStyle(area).lineHeight) - area.clientHeight / 3;
}

export function Editor({ draft: { text, sheet }, faultyLines, onChange, ref }: EditorProps): ReactNode {
  const [id, area, gutter] = [useId(), useRef<HTMLTextAreaElement>(null), useRef<HTMLDivElement>(null)];
  const [caret, setCaret] = useState<number>();
  const [isTyping, setTyping] = useState(false);
  useImperativeHandle(ref, () => ({ showLine: (line) => area.current && selectLine(area.current, line) }));
  const question = useMemo(
    () => (caret === undefined || sheet ? undefined : { text, caret }),
    [text, caret, sheet],
  );
  const { input, output } = useJob('complete', question);
  const { from = 0, to = 0, suggestions = [] } = question ? (output ?? {}) : {};
  const isFresh = input === question;

  const onKeyDown = (event: KeyboardEvent<HTMLTextAreaElement>): void => {
    const { key, shiftKey, currentTarget, nativeEvent } = event;
    const [first] = suggestions;
    if (key === 'Enter' && !sheet && !nativeEvent.isComposing) {
      const { value, selectionStart } = currentTarget;
      const line = value.slice(value.lastIndexOf('\n', selectionStart - 1) + 1, selectionStart);
      // Under a card's first field, its other fields line up with that one and not with the dash.
      type(currentTarget, `\n${' '.repeat(/^ *(- (?=\w))?/.exec(line)?.[0].length ?? 0)}`);
    } else if (
      key === 'Tab' &&
      !shiftKey &&
      isTyping &&
      isFresh &&
      first &&
      from < to &&
      text.slice(from, to) !== first.insert
    ) {
      type(currentTarget, first.insert, from, to);
    } else {
      setTyping(key.length === 1 || key === 'Backspace');
      return;
    }
    event.preventDefault();
  };

  return (
    <div className="field">
      <label htmlFor={id}>{sheet ? t('web.workshop.sheetText') : t('web.workshop.text')}</label>
      <div className="editor" dir="ltr">
        <div ref={gutter} className="gutter" aria-hidden>
          {text.split('\n').map((_line, index) => (
            <span key={index} className={faultyLines.has(index + 1) ? 'faulty' : undefined} />
          ))}
        </div>
        <textarea
          ref={area}
          id={id}
          value={text}
          wrap="off"
          spellCheck={false}
          autoCapitalize="none"
          autoCorrect="off"
          aria-describedby={`${id}-hint`}
          onChange={({ target }) => {
            onChange(target.value);
            setCaret(target.selectionStart);
          }}
          onSelect={({ currentTarget }) => setCaret(currentTarget.selectionStart)}
          onScroll={({ currentTarget }) => gutter.current?.scrollTo(0, currentTarget.scrollTop)}
          onKeyDown={onKeyDown}
        />
      </div>
      <div
        className="suggestions"
        aria-busy={!isFresh}
        role="group"
        aria-label={t('web.workshop.suggestions')}
        dir="ltr"
        lang="en"
      >
        {suggestions.map(({ word, insert, about }) => (
          <button
            key={word}
            className="small"
            title={about}
            onClick={() => isFresh && area.current && type(area.current, insert, from, to)}
          >
            {word}
          </button>
        ))}
        {suggestions.length === 1 && <small>{suggestions[0]?.about}</small>}
      </div>
      <small id={`${id}-hint`}>{sheet ? t('web.workshop.sheetTextHint') : t('web.workshop.textHint')}</small>
    </div>
  );
}
