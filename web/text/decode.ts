// Bytes to text.
import type { Context } from 'chardet/lib/encoding/index.js';
import { UTF_16BE, UTF_16LE } from 'chardet/lib/encoding/unicode.js';
import utf8Module from 'chardet/lib/encoding/utf8.js';
import { cp949, windows1252 } from './codecs.ts';

export const ENCODINGS = ['utf-8', 'utf-16le', 'utf-16be', 'cp949', 'windows-1252'] as const;
export type Encoding = (typeof ENCODINGS)[number];

// A CommonJS module's default export arrives wrapped, which its types do not say.
const Utf8 = (utf8Module as unknown as { default: typeof utf8Module }).default;

const RECOGNISERS = [
  ['utf-8', new Utf8()],
  ['utf-16le', new UTF_16LE()],
  ['utf-16be', new UTF_16BE()],
] as const;

export function decode(bytes: Uint8Array, encoding: Encoding): string {
  if (encoding === 'cp949') return cp949.decode(bytes);
  if (encoding === 'windows-1252') return windows1252.decode(bytes);
  return new TextDecoder(encoding).decode(bytes);
}

/**
 * chardet knows only EUC-KR, and rejects a short file for one extended syllable. Western text is rarely valid CP949,
 * and where it is, its Hangul is a stray syllable in a Latin word, or the two bytes of °C, °F or µg.
 */
function isKorean(bytes: Uint8Array): boolean {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 1);
  const western = String.fromCharCode(...bytes.subarray(start, start + 30_000)).replace(
    /(?<![\u0080-\uffff])(°[CF]|µ[glLms])/g,
    '',
  );
  const korean = cp949.decode(Uint8Array.from(western, (byte) => byte.charCodeAt(0)));
  if (korean.slice(0, -1).includes('\ufffd')) return false;
  // The common syllables, and signs such as ℃, have two high bytes.
  return /[\xa1-\xc8][\xa1-\xfe](?![A-Za-z])/.test(western) || /[가-힣]{2}|(?<![a-z])[가-힣](?![a-z])/i.test(korean);
}

/** A few syllables are valid UTF-8 too. A file whose only Korean word is 키 would come out with a lone Ű. */
function isStrayLatin(bytes: Uint8Array): boolean {
  const text = decode(bytes.subarray(0, 30_000), 'utf-8');
  return (
    /[\u0100-\u023f]/.test(text) &&
    !/[\u0080-\u00ff\u0240-\uffffŷȳ]|[A-Za-z][\u0100-\u023f]|[\u0100-\u023f][A-Za-z]/.test(text)
  );
}

export function findEncoding(bytes: Uint8Array): Encoding {
  const context = { rawInput: bytes, rawLen: bytes.length } as Context;
  const [best] = RECOGNISERS.map(([encoding, recogniser]) => ({
    encoding,
    confidence: recogniser.match(context)?.confidence ?? 0,
  })).sort((a, b) => b.confidence - a.confidence);
  if (best?.encoding === 'utf-8' && isStrayLatin(bytes) && isKorean(bytes)) return 'cp949';
  if (best?.confidence) return best.encoding;
  return isKorean(bytes) ? 'cp949' : 'windows-1252';
}

/** Where decoded bytes first show that they are not text, or −1. */
export const findBinary = (text: string): number => text.slice(0, 30_000).search(/^%PDF|[^\P{Cc}\s\u0080-\u009f]/u);
