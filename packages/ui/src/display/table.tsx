import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';

export interface Column<Row> {
  header: ReactNode;
  cell: (row: Row) => ReactNode;
  align?: 'left' | 'right';
  /** Left out on a phone. */
  secondary?: boolean;
  className?: string;
}

interface TableProps<Row> {
  label: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  rowKey: (row: Row) => string | number;
  highlight?: (row: Row) => boolean;
  /** Shown in place of a table with no rows. */
  empty?: ReactElement;
}

function cellClass<Row>({ align, secondary, className }: Column<Row>): string {
  const side = align === 'right' ? 'text-right tabular-nums' : 'text-left';
  return clsx(
    'px-1.5 py-2.5 first:pl-3 last:pr-3 sm:px-2.5 sm:last:pr-4 sm:first:pl-4',
    side,
    secondary && 'max-sm:hidden',
    className,
  );
}

export function Table<Row>({ label, columns, rows, rowKey, highlight, empty }: TableProps<Row>): ReactElement {
  if (rows.length === 0 && empty) return empty;
  const numbered = [...columns.entries()];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a wide table
    <div tabIndex={0} className="relative overflow-x-auto rounded-card border bg-surface shadow-card">
      <table aria-label={label} className="w-full">
        <thead className="border-b text-muted text-xs uppercase tracking-wider">
          <tr>
            {numbered.map(([at, column]) => (
              <th key={at} scope="col" className={clsx('font-extrabold', cellClass(column))}>
                {column.header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="divide-y divide-line/60">
          {rows.map((row) => (
            <tr
              key={rowKey(row)}
              aria-current={highlight?.(row) || undefined}
              className="hover:bg-sunken/40 aria-[current]:bg-lamp/15"
            >
              {numbered.map(([at, column]) => (
                <td key={at} className={cellClass(column)}>
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
