import type { Lab } from '../../engine/index.ts';
import type { Memo } from '../../figure-kit/memo.ts';
import type { WithText } from '../../figure-kit/texts/open-text.ts';
import { fixed, fromLog, short } from '../../text/format.ts';
import type { Packed, Packer } from './packer.ts';
import { bytesOf, packing, randomBytes } from './packing.ts';
import type { State } from './state.ts';

const BITS_IN_BYTE = 8;

export const inBytes = (bits: number): number => bits / BITS_IN_BYTE;
export const likelihoodOf = (bits: number): string => fromLog(-bits * Math.LN2);

const UNIT = { low: 0, high: 1, width: 1, bits: 0 };
export type Interval = typeof UNIT;

function codingOf(lab: Lab, word: string, die: State['die'], letters: number) {
  const faces = [...new Set(word)].sort((a, b) => Number(a.codePointAt(0)) - Number(b.codePointAt(0)));
  if (faces.length === 0) return undefined;
  const outcomes = [...word].map((letter) => faces.indexOf(letter));
  const p = die ?? faces.map(() => 1 / faces.length);
  const best = faces.length > 1 ? lab.fit('categorical', outcomes).params.p : p;
  const coded = outcomes.slice(0, letters);
  const { steps, word: code } = lab.narrowInterval(p, coded);
  const intervals = [UNIT, ...steps];
  const last = intervals.at(-1) as Interval;
  return {
    faces,
    outcomes,
    p,
    best,
    /** Where each face's part of an interval starts and ends. */
    cuts: lab.narrowInterval(p, [...faces.keys()]).steps.map(({ from, to }) => ({ from, to })),
    /** Before any letter, and after each that has been coded. */
    intervals,
    last,
    code,
    /** Before any of the code's digits, and after each. They narrow an interval as a fair coin's flips would. */
    pieces: [UNIT, ...lab.narrowInterval([0.5, 0.5], [...code].map(Number)).steps],
    isWhole: coded.length === outcomes.length,
    bestBits: lab.narrowInterval(best, outcomes).steps.at(-1)?.bits ?? 0,
  };
}

export type Coding = NonNullable<ReturnType<typeof codingOf>>;

const NO_WORD = { coded: '', low: '', high: '', wordBits: '', bestBits: '', code: '', digits: '' };

function wordReadings({ intervals, last, code, bestBits }: Coding): typeof NO_WORD {
  return {
    coded: short(intervals.length - 1),
    low: printEnd(last.low, last.width),
    high: printEnd(last.high, last.width),
    wordBits: fixed(last.bits, 2),
    bestBits: fixed(bestBits, 2),
    code,
    digits: code || last.bits === 0 ? short(code.length) : '',
  };
}

/** Enough to tell an interval's ends apart, as far as a double can. */
export const decimalsFor = (width: number): number => Math.min(15, Math.max(3, 1 - Math.floor(Math.log10(width))));

export const printEnd = (end: number, width: number): string => fixed(end, end % 1 === 0 ? 0 : decimalsFor(width));

const NO_FILE = { original: '', bits: '', surprise: '', codeSize: '', overhead: '', size: '', bitsPerByte: '' };

const fileReadings = ({ total, bits, size, overhead }: Packed): typeof NO_FILE => ({
  original: short(total),
  bits: fixed(bits, 0),
  surprise: fixed(inBytes(bits), 1),
  codeSize: short(size - overhead),
  overhead: short(overhead),
  size: short(size),
  bitsPerByte: total > 0 ? fixed(bits / total, 2) : '',
});

/** The build has no job, and so compresses the text here. */
function packedAtOnce(lab: Lab, state: State, { text }: WithText): Packed | undefined {
  const source = state.input === 'random' ? randomBytes(lab) : text && bytesOf(text.text);
  return source && state.view === 'file' && state.compressed ? [...packing(lab, source, state)].at(-1) : undefined;
}

export function measure(lab: Lab, state: State, memo: Memo, result: Packer | WithText = { text: undefined }) {
  const coding = state.view !== 'file' ? memo(codingOf, lab, state.word, state.die, state.letters) : undefined;
  const [packer, packed] = 'packed' in result ? [result, result.packed] : [undefined, packedAtOnce(lab, state, result)];
  const bits = packed?.file ? packed.bits : coding?.last.bits;
  return {
    coding,
    packer,
    packed,
    readings: {
      ...(coding ? wordReadings(coding) : NO_WORD),
      ...(packed?.file ? fileReadings(packed) : NO_FILE),
      likelihood: bits === undefined ? '' : likelihoodOf(bits),
      context: short(state.context),
    },
  };
}

export type Numbers = ReturnType<typeof measure>;
