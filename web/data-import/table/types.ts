import type { Encoding } from '../../text/decode.ts';
import type { Localised } from '../../text/language.ts';

export const SEPARATORS = [',', ';', '\t', ' ', '|', 'none'] as const;

export type Separator = (typeof SEPARATORS)[number];
export type Decimal = '.' | ',';

/** Whatever is left out is worked out from the input. */
export interface TableOptions {
  encoding?: Encoding;
  separator?: Separator;
  decimal?: Decimal;
  /** What 45% is: 0.45 or 45. */
  percent?: 'share' | 'points';
  /** Whether a row names the columns, or the number of the row that does. */
  header?: boolean | number;
  /** Whether an unnamed first column of numbers only names the rows. */
  rowNames?: boolean;
  /** By row number: true reads a row that would be skipped, and false leaves one out. */
  include?: Record<number, boolean>;
  /** Whether rows that may be totals are, where their arithmetic and their labels disagree. */
  totals?: boolean;
  /** Whether a sheet's hidden rows are read. */
  hidden?: boolean;
  /** Swap rows and columns. */
  transpose?: boolean;
  /** Read 3:45 as 225. */
  times?: boolean;
  /** Read a column that mixes units as text. */
  mixedUnits?: 'text';
  /** Read every cell as one column, row by row. */
  list?: boolean;
  sheet?: string;
  /** Called with a share that rises to 1. */
  onProgress?(share: number): void;
}

export interface Column {
  /** Empty when there is no header. */
  name: string;
  /** Its index among a row's cells in `grid`. */
  place: number;
  /** NaN where a cell is missing or is not a number. */
  values: Float64Array;
  missing: number;
  /** The first 20 cells that are neither missing nor numbers. */
  unread: { row: number; text: string }[];
  unreadCount: number;
  /** For text with at most 50 distinct labels: the sorted labels, and each row's index among them or NaN. */
  categories?: { labels: string[]; codes: Float64Array };
}

export interface Skipped {
  row: number;
  reason: Localised;
  text: string;
}

export interface GridRow {
  row: number;
  role: 'header' | 'data' | 'skipped';
  cells: string[];
}

export interface Table {
  columns: Column[];
  /** For each value, its row in the source, from 1. */
  rows: Uint32Array;
  /** The first 100. */
  skipped: Skipped[];
  skippedCount: number;
  /** The cells' own text for the first 8 rows that were kept, in the order of `columns`. */
  preview: string[][];
  /** The source's first and last rows as they stand, whether or not they were used. */
  grid: GridRow[];
  /** What was decided without good evidence. None for a plain list or table. */
  guesses: Localised[];
  /** What was used. */
  format: {
    kind: 'text' | 'xlsx';
    encoding?: Encoding;
    separator?: Separator;
    decimal?: Decimal;
    header: boolean;
    /** Only where the first column may be that. */
    rowNames?: boolean;
    list: boolean;
    sheet?: string;
    sheets?: string[];
  };
}

/** One way to settle ambiguous input. */
export interface Reading {
  options: TableOptions;
  label: Localised;
}

/** A workbook's numbers arrive as numbers, and no decimal mark applies to them. */
export type Cell = string | number;

/** Reports a share of one step, and gives a page time to draw it. */
export type Progress = (share: number) => Promise<void>;

export interface Row {
  number: number;
  cells: Cell[];
  hidden?: boolean;
}

/** Cells, before any of them is known to be a title, a name or a value. */
export interface Source {
  rows(): Iterable<Row>;
  /** About how many rows there are, for progress. */
  length: number;
  format: Omit<Table['format'], 'header' | 'list' | 'rowNames'>;
  /** What the input's own syntax settles. */
  implies?: TableOptions;
}
