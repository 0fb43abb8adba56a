// A learner's file, as text.
import { load } from 'virtual:chunks';
import { short } from '../../text/format.ts';
import { Refusal, worded } from './refusal.ts';
import type { TextWords } from './words.ts';

const MEGABYTE = 2 ** 20;
/** The core's limit, which is checked here too so that a huge file is never read. */
const MOST_BYTES = 2 * MEGABYTE;

function refuse(say: (w: TextWords) => string): never {
  throw new Refusal(worded(say));
}

/** Throws a Refusal at once if this is anything but one file of a size that could be used. */
export function onlyFile(files: File[]): File {
  const [file] = files;
  if (!file || files.length > 1) refuse((w) => w.oneFile(short(files.length)));
  // Rounded up, so that it never reads as the limit itself.
  const megabytes = short(Math.ceil((100 * file.size) / MEGABYTE) / 100);
  if (file.size > MOST_BYTES) refuse((w) => w.tooLarge(file.name, megabytes));
  return file;
}

export async function readFile(file: File): Promise<string> {
  const [{ decode, findBinary, findEncoding }, buffer] = await Promise.all([
    load<typeof import('../../text/decode.ts')>('decoding').catch(() => refuse((w) => w.noReader)),
    file.arrayBuffer().catch(() => refuse((w) => w.unreadable(file.name))),
  ]);
  const bytes = new Uint8Array(buffer);
  const text = decode(bytes, findEncoding(bytes));
  if (findBinary(text) >= 0) refuse((w) => w.binary(file.name));
  return text;
}
