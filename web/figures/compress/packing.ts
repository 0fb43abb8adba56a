// Compressing, a slice at a time. The job spreads the slices over frames, and the build takes them all at once.
import { sum } from 'd3-array';
import type { CompressionProgress, Lab } from '../../engine/index.ts';
import { splitCharacters } from '../../figure-kit/texts/characters.ts';
import type { State } from './state.ts';

/** About a millisecond's work. */
export const SLICE = 1024;
/** In code points. More than the widest figure shows. */
const PASSAGE = 300;
/** UTF-8 has up to this many bytes to a code point. */
const WIDEST = 4;
const RANDOM = { count: 10_000, seed: 1 };

type Scored = { text: string; bits: number };

export interface Packing extends CompressionProgress {
  original: Uint8Array;
  /** These two come when it is done. */
  file?: Uint8Array;
  passages?: Record<'start' | 'end', Scored[]>;
}

export const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);

/** Rolls of a fair die that has a face for each byte. */
export const randomBytes = (lab: Lab): Uint8Array =>
  Uint8Array.from(lab.sample('categorical', { p: Array(256).fill(1 / 256) }, RANDOM));

/** The core scores code points, and a joined emoji or a syllable with marks is several. */
function byCharacter(points: Scored[]): Scored[] {
  let next = 0;
  return splitCharacters(points.map(({ text }) => text).join('')).map((text) => {
    const own = points.slice(next, next + [...text].length);
    next += own.length;
    return { text, bits: sum(own, ({ bits }) => bits) };
  });
}

function* onePass(lab: Lab, original: Uint8Array, context: number): Generator<Packing, Uint8Array> {
  const compressor = lab.compressor(original, { context });
  try {
    let progress = compressor.advance(0);
    for (; progress.done < progress.total; progress = compressor.advance(SLICE)) yield { ...progress, original };
    const file = compressor.finish();
    const tail = { from: Math.max(0, original.length - WIDEST * PASSAGE), count: WIDEST * PASSAGE };
    const passages = {
      start: byCharacter(compressor.surprises({ count: PASSAGE })),
      end: byCharacter(compressor.surprises(tail).slice(-PASSAGE)),
    };
    yield { ...progress, original, file, passages };
    return file;
  } finally {
    compressor.dispose();
  }
}

/** To compress twice, there is first a pass that has nothing to show. */
export function* packing(
  lab: Lab,
  source: Uint8Array,
  { input, context }: Pick<State, 'input' | 'context'>,
): Generator<Packing | undefined> {
  let original = source;
  if (input === 'twice') {
    for (const { file } of onePass(lab, source, context)) {
      original = file ?? original;
      yield;
    }
  }
  yield* onePass(lab, original, context);
}
