// MNIST's file format: a header of big-endian numbers, then one byte for each pixel or label.
import { short } from '../../text/format.ts';
import type { Localised } from '../../text/language.ts';

export const IMAGE_SIZE = 784;
const MOST_ITEMS = 60_000;
const LARGEST = 16 + MOST_ITEMS * IMAGE_SIZE;
const KINDS = {
  2051: { kind: 'images', header: 16, each: IMAGE_SIZE },
  2049: { kind: 'labels', header: 8, each: 1 },
} as const;

export interface IdxFile {
  kind: 'images' | 'labels';
  count: number;
  bytes: Uint8Array;
}

export class FileError extends Error {
  constructor(readonly reason: Localised) {
    super(reason.en);
  }
}

const refuse = (name: string, en: string, ko: string): FileError =>
  new FileError({ en: `${name} ${en}`, ko: `${name}: ${ko}` });

const tooLarge = (name: string): FileError =>
  refuse(
    name,
    `is too large: the limit is ${short(MOST_ITEMS)} digits.`,
    `파일이 너무 큽니다. 숫자 ${short(MOST_ITEMS)}개까지 읽을 수 있습니다.`,
  );

/** The official files are gzipped, and some browsers unpack them as they download. */
async function unpacked(file: Blob, name: string): Promise<Uint8Array> {
  if (file.size > LARGEST) throw tooLarge(name);
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (first !== 0x1f || second !== 0x8b) return new Uint8Array(await file.arrayBuffer());

  // Counted as it unpacks, so that a small file that swells is stopped at the limit.
  let size = 0;
  const limit = new TransformStream<Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > LARGEST) stream.error();
      else stream.enqueue(chunk);
    },
  });
  try {
    return new Uint8Array(
      await new Response(file.stream().pipeThrough(new DecompressionStream('gzip')).pipeThrough(limit)).arrayBuffer(),
    );
  } catch {
    throw size > LARGEST
      ? tooLarge(name)
      : refuse(name, 'is cut off or damaged: it does not unzip.', '파일이 잘렸거나 손상되어 압축을 풀 수 없습니다.');
  }
}

export async function readIdx(file: Blob, name: string): Promise<IdxFile> {
  const all = await unpacked(file, name);
  const word = (i: number): number => (all.length < 4 * (i + 1) ? 0 : new DataView(all.buffer).getUint32(4 * i));
  const format = KINDS[word(0) as keyof typeof KINDS];
  if (!format)
    throw refuse(
      name,
      'is not an MNIST file: it holds neither IDX images nor IDX labels.',
      'MNIST 파일이 아닙니다. IDX 형식의 이미지도 정답도 들어 있지 않습니다.',
    );

  const { kind, header, each } = format;
  if (all.length < header) throw refuse(name, 'is cut off inside its header.', '파일이 헤더 중간에서 잘렸습니다.');
  const [count, rows, columns] = [word(1), word(2), word(3)];
  if (kind === 'images' && (rows !== 28 || columns !== 28)) {
    throw refuse(
      name,
      `holds images of ${rows} × ${columns} pixels, not 28 × 28.`,
      `이미지 크기가 28 × 28이 아니라 ${rows} × ${columns}입니다.`,
    );
  }
  if (count > MOST_ITEMS) throw tooLarge(name);
  if (count === 0) throw refuse(name, 'holds no digits.', '숫자가 하나도 들어 있지 않습니다.');

  const bytes = all.subarray(header);
  const [promised, found] = [short(count), short(Math.floor(bytes.length / each))];
  if (bytes.length < count * each) {
    throw refuse(
      name,
      `is cut off: it promises ${promised} ${kind} and holds ${found}.`,
      `파일이 잘렸습니다. ${promised}개 중 ${found}개만 들어 있습니다.`,
    );
  }
  if (bytes.length > count * each) {
    throw refuse(
      name,
      `goes on after the ${promised} ${kind} that it promises.`,
      `헤더에 적힌 ${promised}개 뒤에 다른 내용이 더 있습니다.`,
    );
  }
  const bad = kind === 'labels' ? bytes.find((label) => label > 9) : undefined;
  if (bad !== undefined)
    throw refuse(name, `has the label ${bad}, and only 0 to 9 are digits.`, `0~9가 아닌 정답(${bad})이 들어 있습니다.`);
  return { kind, count, bytes };
}
