import type { ReactNode } from 'react';

/** The server puts it after a name that looks like another in the same game. */
const TAGGED = /^(.+?)(\s\p{Bidi_Control}*#[\da-f]{4,}\p{Bidi_Control}*)$/su;

/** A player's name where room is short. It may be cut, but never the tag that tells it from another. */
export function Name({ name, className }: { name: string; className?: string }): ReactNode {
  const [, head = name, tag] = TAGGED.exec(name) ?? [];
  return (
    <span className={className ? `short-name ${className}` : 'short-name'} title={name}>
      <bdi>{head}</bdi>
      {tag && <code>{tag}</code>}
    </span>
  );
}
