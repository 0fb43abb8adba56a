// The digits that a run trains on, and how the learner's four files become them.
import { short } from '../../text/format.ts';
import { FileError, type IdxFile, IMAGE_SIZE } from './idx.ts';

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

export function gathered(set: DigitSet, chosen: number[]): DigitSet {
  const images = new Uint8Array(chosen.length * IMAGE_SIZE);
  for (const [i, index] of chosen.entries()) images.set(slice(set, index, index + 1).images, i * IMAGE_SIZE);
  return { images, labels: Uint8Array.from(chosen, (index) => set.labels[index] ?? 0) };
}

/** The earlier and the later half of each label's digits, so that the two are alike however the set is ordered. */
export function halvesOf(set: DigitSet): [DigitSet, DigitSet] {
  const [earlier, later]: [number[], number[]] = [[], []];
  for (const label of new Set(set.labels)) {
    const own = [...set.labels.keys()].filter((i) => set.labels[i] === label);
    // An odd one goes to the smaller half.
    const cut = (earlier.length > later.length ? Math.floor : Math.ceil)(own.length / 2);
    earlier.push(...own.slice(0, cut));
    later.push(...own.slice(cut));
  }
  return [gathered(set, earlier), gathered(set, later)];
}

const MOST_HELD_OUT = 10_000;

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
