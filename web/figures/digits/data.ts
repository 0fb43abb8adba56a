// Where the digits come from: the 5,000 that are shipped, or four files of the learner's.
import { short } from '../../text/format.ts';
import { FileError, type IdxFile, IMAGE_SIZE, readIdx } from './idx.ts';

export interface DigitSet {
  images: Uint8Array;
  labels: Uint8Array;
}

export interface Data {
  training: DigitSet;
  heldOut: DigitSet;
  shipped: boolean;
}

export const slice = ({ images, labels }: DigitSet, from: number, to: number): DigitSet => ({
  images: images.subarray(from * IMAGE_SIZE, to * IMAGE_SIZE),
  labels: labels.subarray(from, to),
});

const SHIPPED_TRAINING = 4000;
const MOST_HELD_OUT = 10_000;

declare global {
  /** Two gzipped IDX files in base64. The offline file sets it inline, and dist/digits.js otherwise. */
  var likelihoodLabDigits: { images: string; labels: string } | undefined;
}

// Known only while the script is first running.
const home = (globalThis.document?.currentScript as HTMLScriptElement | null)?.src;

/** By a classic script, which unlike fetch works from file:// and from a host that sends no CORS headers. */
function fetchBeside(): Promise<unknown> {
  const script = Object.assign(document.createElement('script'), {
    src: new URL('digits.js', home || location.href).href,
  });
  return new Promise((onload, onerror) => document.head.append(Object.assign(script, { onload, onerror }))).finally(
    () => script.remove(),
  );
}

let fetchShipped = fetchBeside;

export function fetchDigitsWith(fetcher: () => Promise<unknown>): void {
  fetchShipped = fetcher;
}

async function readShipped(): Promise<Data> {
  // The offline file's digits come last in it, so that the course starts without waiting for them.
  if (document.readyState === 'loading')
    await new Promise((done) => addEventListener('DOMContentLoaded', done, { once: true }));
  if (!globalThis.likelihoodLabDigits) await fetchShipped();
  async function read(kind: IdxFile['kind']): Promise<Uint8Array> {
    const text = atob(globalThis.likelihoodLabDigits?.[kind] ?? '');
    const bytes = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
    return (await readIdx(new Blob([bytes]), kind)).bytes;
  }
  const all = { images: await read('images'), labels: await read('labels') };
  return {
    training: slice(all, 0, SHIPPED_TRAINING),
    heldOut: slice(all, SHIPPED_TRAINING, all.labels.length),
    shipped: true,
  };
}

let loading: Promise<Data> | undefined;

/** Every figure on a page shares one copy. A failure is forgotten, so that it can be tried again. */
export function shippedData(): Promise<Data> {
  loading ??= readShipped().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** Pairs images with labels by their number, so that renamed files work too. The larger pair is for training. */
export function dataFrom(files: IdxFile[]): Data {
  const [images = [], labels = []] = (['images', 'labels'] as const).map((kind) =>
    files.filter((file) => file.kind === kind).toSorted((a, b) => b.count - a.count),
  );
  const counts = (some: IdxFile[]): string => some.map(({ count }) => short(count)).join(' + ') || '0';
  if (images.length !== 2 || counts(images) !== counts(labels)) {
    throw new FileError({
      en: `These files hold ${counts(images)} images and ${counts(labels)} labels. Two files of images are needed, each with as many labels.`,
      ko: `이미지는 ${counts(images)}개, 정답은 ${counts(labels)}개입니다. 이미지 파일 두 개가 필요하고, 각각 개수가 같은 정답 파일이 있어야 합니다.`,
    });
  }
  const [training, heldOut] = images.map(({ bytes }, i) => ({ images: bytes, labels: labels[i]?.bytes })) as [
    DigitSet,
    DigitSet,
  ];
  if (heldOut.labels.length === training.labels.length || heldOut.labels.length > MOST_HELD_OUT) {
    throw new FileError({
      en: `These files hold ${counts(images)} digits. The held-out set must be the smaller one, with at most ${short(MOST_HELD_OUT)}.`,
      ko: `숫자가 ${counts(images)}개입니다. 검증용이 학습용보다 적어야 하고, ${short(MOST_HELD_OUT)}개를 넘을 수 없습니다.`,
    });
  }
  return { training, heldOut, shipped: false };
}
