// A file that the learner has opened, which takes the place of the file view until it is closed.
import { html } from 'lit-html';
import { button, cluster, row } from '../../controls/buttons.ts';
import type { View } from '../../figure-kit/figure.ts';
import { charactersOf } from '../../figure-kit/texts/passage.ts';
import { down, layOut } from '../../plot/layout.ts';
import { picture } from '../../plot/panel.ts';
import { percent, short } from '../../text/format.ts';
import { saveBytes } from './controls.ts';
import { passageSlot, titled } from './file-picture.ts';
import { EXTENSION, type Opened } from './opener.ts';
import type { Packer } from './packer.ts';
import type { Context } from './parts.ts';
import { sizeBars, sizesSlot } from './sizes.ts';
import { words } from './words.ts';

/** In bytes. More than the widest figure shows. */
const BEGINNING = 2000;

function plot(context: Context, { size, done, total, bytes }: Opened): unknown {
  const w = words[context.language];
  const layout = down<'sizes' | 'text'>(sizesSlot(2), passageSlot('text', 'passages', 4));
  const { cells, height } = layOut({ ...context, shows: () => true }, layout);
  const restored = bytes ? w.bytes(short(total)) : w.soFar(short(done), short(total));
  const sizes = [
    { name: w.file, text: w.bytes(short(size)), bytes: size, role: 'best' },
    { name: w.restored, text: restored, bytes: done, whole: total, role: 'data' },
  ] as const;
  // As a stream, so that a character that is cut in two is left out.
  const text = new TextDecoder().decode(bytes?.subarray(0, BEGINNING), { stream: true });
  return picture(
    context.width,
    height,
    [],
    [
      cells.sizes && sizeBars(cells.sizes, [...sizes]),
      cells.text && titled(context, cells.text, w.passages.start, charactersOf(text), 'start'),
    ],
  );
}

const areSame = (a: Uint8Array, b: Uint8Array | undefined): boolean =>
  a.length === b?.length && a.every((byte, i) => byte === b[i]);

/** A browser numbers a second download, as in "alice.txt (1).llz". */
const originalName = (name: string): string =>
  (name.endsWith(EXTENSION) ? name.slice(0, -EXTENSION.length).replace(/ ?\(\d+\)$/, '') : name) || 'original';

export function openedView(context: Context, { opener, packed }: Packer, opened: Opened, picker: unknown): View {
  const { language } = context;
  const w = words[language];
  const { name, size, bytes, done, total } = opened;
  const verdict = bytes && (areSame(bytes, packed?.original) ? w.same : w.checked);
  const progress = w.opening(percent(done / total));
  const leave = bytes ? button(w.close, () => opener.close()) : button(w.cancel, () => opener.cancel());
  return {
    plot: [
      html`<p class="note typed file-name" dir="auto">${name}</p>`,
      plot(context, opened),
      verdict ? html`<p class="note verdict" role="alert">${verdict}</p>` : html`<p class="note">${progress}</p>`,
    ],
    // In the places of the file view's own, so that the keyboard's focus stays on them.
    controls: ['', '', row(cluster(leave, [saveBytes(w.saveOriginal, originalName(name), bytes, language), picker]))],
    sentence: bytes ? w.decoded(short(size), short(total)) : progress,
    busy: opener.running,
    pictureOnly: true,
    sharing: w.notShared,
  };
}
