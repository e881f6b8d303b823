import type { CardReport, Simulation } from '../../domain/decks/simulate.js';

const COUNTS = [
  'drawn',
  'action',
  'treasure',
  'secret',
  'permanent',
  'reaction',
  'curse',
  'stolen',
  'sprung',
  'discarded',
] as const;

const percent = (part: number, whole: number): string =>
  whole === 0 ? '-' : `${((100 * part) / whole).toFixed(1)}%`;

function cardRow(card: CardReport, games: number): string[] {
  const perGame = COUNTS.map((count) => (card[count] === 0 ? '-' : (card[count] / games).toFixed(2)));
  return [card.id, String(card.copies), ...perGame, String(card.players), percent(card.wins, card.players)];
}

function aligned(rows: readonly string[][]): string[] {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) => (column === 0 ? cell.padEnd(width(0)) : cell.padStart(width(column))))
      .join('  '),
  );
}

export function reportLines(report: Simulation, bot: string, seed: string): string[] {
  const { games, seats, turns, endedByLimit, wins, cards } = report;
  return [
    `Games: ${games}, with ${seats} ${bot} bots and seed ${seed}. Seat 0 goes first.`,
    `Turns: median ${turns.median}, mean ${turns.mean.toFixed(1)}, from ${turns.least} to ${turns.most}.`,
    `Ended by a limit: ${percent(endedByLimit, games)}.`,
    `Wins: ${wins.map((won, seat) => `seat ${seat} ${percent(won, games)}`).join(', ')}.`,
    '',
    ...aligned([
      ['card', 'copies', ...COUNTS, 'players', 'won'],
      ...cards.map((card) => cardRow(card, games)),
    ]),
    '',
    'From "drawn" to "discarded": times in a game, on average. "players": the seats, over all games, that',
    `played the card. "won": how many of those won; for any seat it is ${percent(1, seats)}.`,
  ];
}
