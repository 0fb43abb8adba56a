// The file view: the sizes, over the text's start and end.
import { type Character, passage, passageHeight } from '../../figure-kit/texts/passage.ts';
import { labelAt } from '../../plot/labels.ts';
import { type Cell, down, layOut, type Slot } from '../../plot/layout.ts';
import { picture } from '../../plot/panel.ts';
import { fixed, short } from '../../text/format.ts';
import { inBytes } from './measure.ts';
import type { Packed } from './packer.ts';
import type { Context } from './parts.ts';
import { type Size, sizeBars, sizesSlot } from './sizes.ts';
import type { Source } from './sources.ts';
import { words } from './words.ts';

const SIZE = 14;

export const passageSlot = <Name extends string>(name: Name, part: string, lines: number): Slot<Name> => ({
  name,
  part,
  height: passageHeight(lines, SIZE),
  above: 22,
  below: 4,
  left: 2,
  right: 2,
});

/** A passage under its title. */
export function titled(
  { language }: Context,
  cell: Cell,
  name: string,
  characters: Character[],
  keep: 'start' | 'end',
) {
  return [
    labelAt(cell, { x: cell.left, y: cell.top - 5 }, { text: name, look: 'name' }),
    passage(cell, { characters, language, name, keep, size: SIZE }),
  ];
}

function sizesOf({ state, language, shows }: Context, source: Source, packed: Packed | undefined): Size[] {
  const w = words[language];
  const size = (name: string, bytes: number | undefined, decimals = 0): Size => ({
    name,
    bytes: bytes ?? 0,
    text: bytes === undefined ? '' : w.bytes(fixed(bytes, decimals)),
  });
  const total = packed?.total ?? source.bytes.length;
  // Until the first of two passes has made its file, there is only the text.
  const input = state.input === 'twice' && !packed ? 'text' : state.input;
  const original = { ...size(w.originals[input], total), role: 'data' } as const;
  const file = { ...size(w.file, packed?.size), role: 'best' } as const;
  const sum = packed && `${short(packed.size - packed.overhead)} + ${short(packed.overhead)} = ${file.text}`;
  const sizes: (Size | false)[] = [
    packed && !packed.file
      ? { ...original, bytes: packed.done, whole: total, text: w.soFar(short(packed.done), short(packed.total)) }
      : original,
    shows('surprise') && { ...size(w.surprise, packed && inBytes(packed.bits), 1), role: 'model' },
    shows('surprise') && sum ? { ...file, text: sum } : file,
    shows('gzip') && size(w.gzip, packed?.gzip),
  ];
  return sizes.filter((each) => each !== false);
}

export function filePicture(context: Context, source: Source, packed: Packed | undefined): unknown {
  const { state, language, width, wide, shows } = context;
  const w = words[language];
  const sizes = sizesOf(context, source, packed);
  // Only a text can be read.
  const slots = state.input === 'text' ? (['start', 'end'] as const) : [];
  const layout = down<'sizes' | 'start' | 'end'>(
    sizesSlot(sizes.length),
    ...slots.map((name) => passageSlot(name, 'passages', wide && shows('sizes') ? 2 : 3)),
  );
  const { cells, height } = layOut(context, layout);
  const passages = slots.map((name) => {
    const cell = cells[name];
    return cell && titled(context, cell, w.passages[name], packed?.passages?.[name] ?? [], name);
  });
  return picture(width, height, [], [cells.sizes && sizeBars(cells.sizes, sizes), passages]);
}
