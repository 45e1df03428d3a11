import { groupBy } from '../../proxy/collections';
import { printable } from '../../simulator/describe';
import { Row } from './rows';

/** A longer cell pushes its own row along, instead of widening every row. */
const WIDEST_COLUMN = 48;

const COLUMNS: readonly { title: string; isOptional?: boolean; cell(row: Row): string }[] = [
  { title: 'HOST', cell: ({ host }) => host },
  { title: 'MATCH', cell: ({ match }) => match },
  { title: 'ONLY ON', isOptional: true, cell: ({ listeners }) => listeners.join(', ') },
  { title: 'PROTECTIONS', cell: ({ protections }) => protections.join(', ') },
  { title: 'FILTERS', isOptional: true, cell: ({ filters }) => filters.join(', ') },
  { title: 'BACKENDS', cell: ({ backends }) => backends.join(', ') },
];

const ORIGIN = { title: 'FROM', cell: ({ origin }: Row) => origin };

/** A table for each gateway. */
export function tableOf(rows: readonly Row[], showsOrigin: boolean, heading: (text: string) => string): string {
  const tables = [...groupBy(rows, ({ gateway }) => gateway)].map(([gateway, own]) => {
    const columns = [
      ...COLUMNS.filter(({ isOptional, cell }) => !isOptional || own.some(cell)),
      ...(showsOrigin ? [ORIGIN] : []),
    ];
    const cellsOf = (row: Row) => columns.map(({ cell }) => printable(cell(row) || '-'));
    const grid = [columns.map(({ title }) => title), ...own.map(cellsOf)];
    const widths = columns.map((_, index) =>
      grid.reduce((width, cells) => Math.max(width, Math.min(cells[index].length, WIDEST_COLUMN)), 0),
    );
    const lineOf = (cells: string[]) => cells.map((cell, index) => cell.padEnd(widths[index])).join('  ').trimEnd();
    const [titles, ...lines] = grid.map(lineOf);
    return [heading(`Gateway ${printable(gateway)}`), heading(titles), ...lines].join('\n');
  });
  return tables.join('\n\n');
}
