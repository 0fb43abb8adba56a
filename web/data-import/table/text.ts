// Typed, pasted or decoded text, as a source of rows.
import { findBinary } from '../../text/decode.ts';
import { readCode } from './code.ts';
import { refuse } from './error.ts';
import { checkLimit, LIMITS, SPARE_ROWS } from './limits.ts';
import { readPrinted, withoutPrompts } from './printed.ts';
import { findSeparator } from './separator.ts';
import { rowsOf, split } from './split.ts';
import { withoutMarks } from './typed.ts';
import { SEPARATORS, type Source, type TableOptions } from './types.ts';

/** Anything longer was written by a program, and was neither typed nor printed. */
const LONGEST_BY_HAND = 200_000;

/** Stops once past `most`, so that a refusal is quick. */
function count(text: string, mark: string, most: number): number {
  let found = 0;
  for (let at = text.indexOf(mark); at >= 0 && found <= most; at = text.indexOf(mark, at + 1)) found++;
  return found;
}

function tidy(raw: string): string {
  // DOS ends a file with Ctrl-Z.
  const whole = raw.endsWith('\x1a') ? raw.slice(0, -1) : raw;
  const lines = whole.replace(/^\ufeff+/, '').replace(/\r\n?|[\u2028\u2029]/g, '\n');
  // A list that ends a sentence ends in a full stop.
  const text = lines.endsWith('\n') ? lines.slice(0, -1) : lines.replace(/(, -?\d+\.\d+)\.$/, '$1');
  // An East Asian keyboard's commas separate values where nothing else does.
  return /[,;\t]/.test(text) ? text : text.replace(/[，、]/g, ',');
}

/** R's write.table quotes its row names, and leaves out the header's cell over them. */
function withCorner(text: string): string {
  const [top = '', mark] = /^"[^\n]*"\n"[^"\n]*"([ ,;\t])[^\n]*/.exec(text.slice(0, 30_000)) ?? [];
  const separator = SEPARATORS.find((each) => each === mark);
  const [names = [], first = []] = separator ? split(top, separator).lines : [];
  return first.length === names.length + 1 ? `""${separator}${text}` : text;
}

export function textSource(raw: string, options: TableOptions): Source {
  checkLimit('rows', count(raw, '\n', LIMITS.rows + SPARE_ROWS) - SPARE_ROWS);
  const whole = tidy(raw);
  const control = findBinary(whole);
  if (control >= 0) {
    const row = whole.slice(0, control).split('\n').length;
    throw refuse(
      `Row ${row} has control characters, so this is not text, or it is in another encoding. CSV, TSV, text and xlsx files can be read.`,
      `${row}행에 제어 문자가 있습니다. 텍스트가 아니거나 인코딩이 맞지 않습니다. CSV, TSV, 텍스트, xlsx 파일을 읽을 수 있습니다.`,
    );
  }
  const isShort = whole.length <= LONGEST_BY_HAND;
  const output = isShort ? withoutPrompts(whole) : whole;
  const printed = isShort && !options.separator ? readPrinted(output.replace(/^```\w*$/gm, '')) : undefined;
  if (printed) return printed;
  const text = withCorner(isShort ? withoutMarks(output) : output);
  const length = count(text, '\n', LIMITS.rows + SPARE_ROWS) + 1;
  checkLimit('rows', length - SPARE_ROWS);
  const checkCells = (mark: string): void => checkLimit('cells', count(text, mark, LIMITS.cells));

  const unfenced = text.replace(/^```\w*$/gm, '').trimEnd();
  if (/[[({=:]/.test(unfenced.slice(0, 200))) for (const mark of ',;') checkCells(mark);
  const code = readCode(unfenced, options);
  if (code) return code;

  const declared = /^"?sep=(.)"?\n/i.exec(text)?.[1];
  const separator = options.separator ?? SEPARATORS.find((mark) => mark === declared) ?? findSeparator(text, options);
  // Spaces also pad, so only their runs are counted.
  if (separator === ' ') checkLimit('cells', countWords(text));
  else if (separator !== 'none') checkCells(separator);
  // People put a space after each comma and break the line after one. A CSV file's trailing comma is an empty column.
  const isWrapped = separator === ',' && /^\s*(-?[\d.]+, +)+-?[\d.]+, *\n/.test(text.slice(0, 1000));
  const implies = isWrapped ? { list: true } : undefined;
  return { rows: () => rowsOf(text, separator), length, format: { kind: 'text', separator }, implies };
}

function countWords(text: string): number {
  let found = 0;
  for (const word = /\S+/g; found <= LIMITS.cells && word.test(text); ) found++;
  return found;
}
