// Reads a list, a CSV file or a workbook into columns of numbers. docs/tables.md gives the rules.

import { decode, ENCODINGS, findEncoding } from '../../text/decode.ts';
import { assemble } from './assemble.ts';
import { refuse } from './error.ts';
import { checkLimit } from './limits.ts';
import { textSource } from './text.ts';
import { transposed } from './transpose.ts';
import { type Progress, SEPARATORS, type Source, type Table, type TableOptions } from './types.ts';
import { workbookSource } from './workbook.ts';

export type { Encoding } from '../../text/decode.ts';
export { TableError } from './error.ts';
export { LIMITS } from './limits.ts';
export type { Column, Decimal, GridRow, Reading, Separator, Skipped, Table, TableOptions } from './types.ts';
export { ENCODINGS, SEPARATORS };

const SWITCHES = ['header', 'list', 'rowNames', 'totals', 'hidden', 'transpose', 'times'];
const CHOICES: Record<string, readonly unknown[]> = {
  encoding: ENCODINGS,
  separator: SEPARATORS,
  decimal: ['.', ','],
  percent: ['share', 'points'],
  mixedUnits: ['text'],
  ...Object.fromEntries(SWITCHES.map((name) => [name, [true, false]])),
};

/** Without the options that are undefined, which would hide what the input implies. */
function checked(options: TableOptions): TableOptions {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  for (const [name, value] of given) {
    if (CHOICES[name]?.includes(value) !== false || (name === 'header' && Number.isInteger(value))) continue;
    const choices = JSON.stringify(CHOICES[name]);
    throw refuse(`The option ${name} must be one of ${choices}.`, `${name} 옵션은 ${choices} 중 하나여야 합니다.`);
  }
  return Object.fromEntries(given);
}

function bytesOf(input: Uint8Array | ArrayBuffer): Uint8Array {
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  if (typeof input?.byteLength === 'number') return new Uint8Array(input);
  throw refuse(
    'A table must be a string, a Uint8Array or an ArrayBuffer.',
    '표는 문자열, Uint8Array, ArrayBuffer 중 하나여야 합니다.',
  );
}

async function open(
  input: Uint8Array | ArrayBuffer | string,
  options: TableOptions,
  progress: Progress,
): Promise<Source> {
  if (typeof input === 'string') {
    checkLimit('bytes', input.length);
    return textSource(input, options);
  }
  const bytes = bytesOf(input);
  checkLimit('bytes', bytes.length);
  const signature = String.fromCharCode(...bytes.subarray(0, 4));
  if (signature === 'PK\x03\x04') return workbookSource(bytes, options, progress);
  if (signature === '\xd0\xcf\x11\xe0') {
    throw refuse(
      'This is an old .xls workbook, or one with a password. Save it as xlsx or CSV, without a password.',
      '예전 형식(.xls)이거나 암호가 걸린 통합 문서입니다. 암호 없이 xlsx나 CSV로 저장해 주세요.',
    );
  }
  const encoding = options.encoding ?? findEncoding(bytes);
  const source = textSource(decode(bytes, encoding), options);
  return { ...source, format: { ...source.format, encoding } };
}

export async function readTable(input: Uint8Array | ArrayBuffer | string, options: TableOptions = {}): Promise<Table> {
  const chosen = checked(options);
  const step =
    (from: number, to: number): Progress =>
    async (share) => {
      if (!chosen.onProgress) return;
      chosen.onProgress(from + (to - from) * share);
      await new Promise((resume) => setTimeout(resume));
    };
  chosen.onProgress?.(0);
  // Opening a workbook is most of the work, and opening text is next to none.
  const opened = 0.8;
  const source = await open(input, chosen, step(0, opened));
  const table = await assemble(
    chosen.transpose ? transposed(source, chosen) : source,
    chosen,
    step(source.format.kind === 'xlsx' ? opened : 0, 1),
  );
  chosen.onProgress?.(1);
  return table;
}
