import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { NinjaHead } from '../art/avatar.js';
import { rich, say, t } from '../platform/words.js';

function Rooftops(): ReactNode {
  return (
    <svg className="rooftops" viewBox="0 0 320 220" aria-hidden>
      <circle cx="190" cy="96" r="78" fill="#f5dfa3" />
      <path
        d="M40 62h96a7 7 0 0 1 0 14H96a6 6 0 0 0 0 12h28a6 6 0 0 1 0 12H22a6 6 0 0 1 0-12h30a6 6 0 0 0 0-12H40a7 7 0 0 1 0-14zM246 40h54a6 6 0 0 1 0 12h-54a6 6 0 0 1 0-12z"
        fill="#8fb0d6"
        opacity=".55"
      />
      <path d="M160 166c0-26 12-40 33-40s33 14 33 40z" fill="#171d30" />
      <g transform="translate(160 66) scale(2.2)">
        <NinjaHead band="#d9553c" />
      </g>
      <path d="M166 138h54v22h-54z" fill="#fdf6e4" />
      <path d="M161 134h8v30h-8zM217 134h8v30h-8z" fill="#d9553c" />
      <path
        d="M178 143v12M188 143v8M198 143v12M208 143v6"
        stroke="#171d30"
        strokeWidth="2"
        strokeLinecap="round"
      />
      <path d="M92 158l10 8h182l10-8-4 14q8 22 30 26v22H0v-14q22-2 30-18h44q18-4 22-16z" fill="#101728" />
      <path
        d="M120 176l-10 34M150 176l-5 34M180 176l-1 34M210 176l3 34M240 176l6 34M268 176l11 34"
        stroke="#28466e"
        strokeWidth="2"
        strokeLinecap="round"
      />
    </svg>
  );
}

export function Welcome({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="welcome">
      <div className="stack">
        <h1>{t('web.lobby.headline')}</h1>
        <p>{t('web.lobby.pitch')}</p>
        <p>
          {rich(say('web.lobby.newcomer'), {
            ninjan: (name) => <Link href="/learn/ninjan">{name}</Link>,
            ninjitsu: (name) => <Link href="/learn/ninjitsu">{name}</Link>,
          })}
        </p>
        <div className="panel stack">{children}</div>
      </div>
      <Rooftops />
    </div>
  );
}
