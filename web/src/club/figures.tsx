import type { ReactNode } from 'react';
import { language } from '../platform/language.js';

const twoPlaces = new Intl.NumberFormat(language, { maximumFractionDigits: 2, useGrouping: false });

export const points = (value: number): string => twoPlaces.format(value);

export interface Column<Row> {
  readonly head: string;
  readonly cell: (row: Row) => ReactNode;
  /** `wide` names the row and takes the room. A `minor` one is left out on a phone. */
  readonly role?: 'wide' | 'minor';
}

interface FiguresProps<Row> {
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  isOwn?: (row: Row) => boolean;
}

export function Figures<Row>({ columns, rows, isOwn }: FiguresProps<Row>): ReactNode {
  return (
    <table className="figures">
      <thead>
        <tr>
          {columns.map(({ head, role }) => (
            <th key={head} scope="col" className={role}>
              {head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index} aria-current={isOwn?.(row)}>
            {columns.map(({ head, cell, role }) =>
              role === 'wide' ? (
                <th key={head} scope="row" className={role}>
                  {cell(row)}
                </th>
              ) : (
                <td key={head} className={role}>
                  {cell(row)}
                </td>
              ),
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
