import type { ReactNode } from 'react';
import { Link } from 'wouter';

/** A name, which leads to its player's page unless it is a bot's. */
export function PlayerLink({ playerId, name }: { playerId: string | null; name: string | null }): ReactNode {
  const text = <bdi>{name}</bdi>;
  return playerId ? <Link href={`/players/${playerId}`}>{text}</Link> : text;
}
