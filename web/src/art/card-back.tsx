import type { ReactNode } from 'react';

export function CardBack(): ReactNode {
  return (
    <svg className="card-back" viewBox="0 0 60 84" aria-hidden>
      <rect width="60" height="84" rx="6" fill="#fdf6e4" />
      <rect x="2.5" y="2.5" width="55" height="79" rx="4" fill="#a8321f" />
      <path d="M30 8 53 42 30 76 7 42z" fill="none" stroke="#f3cf8a" strokeOpacity=".6" />
      <path d="M7 7h8l-8 8zM53 7h-8l8 8zM7 77h8l-8-8zM53 77h-8l8-8z" fill="#f3cf8a" fillOpacity=".6" />
      <path
        d="m33 26 2 12 11 7-12 2-7 11-2-12-11-7 12-2zM30 39.2a2.8 2.8 0 1 0 0 5.6 2.8 2.8 0 0 0 0-5.6z"
        fill="#fdf6e4"
        fillRule="evenodd"
      />
    </svg>
  );
}
