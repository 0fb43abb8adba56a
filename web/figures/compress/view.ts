import { html } from 'lit-html';
import { button, group } from '../../controls/buttons.ts';
import { edgesOf } from '../../figure-kit/edges.ts';
import type { View } from '../../figure-kit/figure.ts';
import { joined } from '../../figure-kit/sentences.ts';
import { sharesOf } from '../../figure-kit/shares.ts';
import { textIntake, textNotice, textStatus, textView } from '../../figure-kit/texts/controls.ts';
import { visible } from '../../figure-kit/texts/letters.ts';
import { surpriseKey } from '../../figure-kit/texts/passage.ts';
import { textWords } from '../../figure-kit/texts/words.ts';
import { percent } from '../../text/format.ts';
import { literal } from '../../text/markup.ts';
import { fileControls, openPicker, tabs, wordControls } from './controls.ts';
import { filePicture } from './file-picture.ts';
import formulas from './formulas.set.tex';
import { halvingsPicture } from './halvings.ts';
import { intervalsPicture } from './intervals.ts';
import type { Numbers } from './measure.ts';
import { openedView } from './opened.ts';
import type { Packer } from './packer.ts';
import type { Context } from './parts.ts';
import { refusals } from './refusals.ts';
import { words } from './words.ts';

function wordSentence({ language, shows }: Context, { coding, readings: r }: Numbers): string {
  const w = words[language];
  if (!coding) return w.noWord;
  if (coding.intervals.length === 1) return w.start;
  if (coding.last.bits === Infinity) return w.impossible;
  return joined(
    shows('widths') ? w.widthIs(r) : w.intervalIs(r),
    shows('code') && w.bitsAre(r),
    shows('code') && coding.isWhole && r.digits !== '' && w.digitsAre(r),
    shows('word') && coding.isWhole && w.bestIs(r),
  );
}

function wordView(context: Context, numbers: Numbers): View {
  const { lab, state, set, language, shows } = context;
  const { coding, readings } = numbers;
  const w = words[language];
  const setDie = (die: number[]): void => set({ die });
  const name = (k: number): string => w.chanceOf(literal(visible(coding?.faces[k] ?? '')));
  const faces = coding ? sharesOf(lab, coding.p, 'model', name, setDie) : [];
  const prompt = shows('intervals') ? html`<div class="text-notice"><p class="muted">${w.noWord}</p></div>` : '';
  const draw = state.view === 'code' ? halvingsPicture : intervalsPicture;
  return {
    plot: coding ? draw(context, coding, edgesOf(faces, setDie)) : prompt,
    formula: coding && shows('formula') && formulas.word?.({ ...readings, unit: w.bits }),
    controls: wordControls(context, coding, faces),
    sentence: wordSentence(context, numbers),
  };
}

function fileSentence({ language, shows }: Context, { packed, readings: r }: Numbers, packer: Packer): string {
  const w = words[language];
  if (!packer.source) return textStatus(packer.sources.texts, language);
  if (!packed?.file)
    return packer.running ? w.compressing(percent(packed ? packed.done / (packed.total || 1) : 0)) : w.ready;
  return joined(
    shows('surprise') ? w.surpriseIs(r) : w.sizeIs(r),
    packed.size >= packed.total ? w.noSmaller : w.smaller(percent(packed.size / packed.total)),
  );
}

function intake({ language }: Context, { sources }: Packer): unknown {
  if (!sources.ownFile) return textIntake(sources.texts, language);
  return html`<div class="text-intake">${button(textWords[language].change, () => sources.forgetFile())}</div>`;
}

function fileView(context: Context, numbers: Numbers, packer: Packer): View {
  const { state, language, shows } = context;
  const { source, packed, sources } = packer;
  const { texts } = sources;
  const w = words[language];
  const isOwnFile = source !== undefined && source === sources.ownFile;
  const ofText = state.input === 'random' ? {} : textView(texts, language);
  return {
    ...ofText,
    ...(isOwnFile && { pictureOnly: true, sharing: w.notShared }),
    plot: source
      ? [
          isOwnFile ? html`<p class="note typed file-name" dir="auto">${source.name}</p>` : '',
          filePicture(context, source, packed),
        ]
      : textNotice(texts, language),
    legend: source && state.input === 'text' && shows('passages') ? surpriseKey(language, {}) : undefined,
    formula:
      shows('formula') &&
      formulas[packed?.file ? 'file' : 'waiting']?.({ ...numbers.readings, unit: w.bits, bytes: w.byteUnit }),
    controls: fileControls(context, packer),
    sentence: fileSentence(context, numbers, packer),
    extra: shows('corpus') ? intake(context, packer) : '',
    busy: packer.running || texts.busy,
  };
}

/** A compressed file is opened, and any other is compressed, as far as the parts on show allow. */
async function drop({ shows }: Context, { opener, sources }: Packer, files: File[]): Promise<void> {
  const [first] = files;
  const opens = !shows('corpus') || (shows('files') && first !== undefined && (await opener.claims(first)));
  if (opens) opener.open(files);
  else sources.takeFiles(files);
}

function refusal({ language }: Context, { opener: { refused } }: Packer): unknown {
  if (!refused) return '';
  const name = refused.name ? html`<bdi class="typed">${refused.name}</bdi>: ` : '';
  return html`<p class="upload refusal live-only wrong" role="alert">${name}${refusals[language][refused.reason]}</p>`;
}

export function view(context: Context, numbers: Numbers): View {
  const { state, shows } = context;
  const packer = numbers.packer as Packer;
  const { opener, sources } = packer;
  const opened = opener.opening ?? opener.opened;
  const own =
    state.view !== 'file'
      ? wordView(context, numbers)
      : opened
        ? openedView(context, packer, opened, openPicker(context, packer))
        : fileView(context, numbers, packer);
  const { onFiles: _, ...rest } = own;
  return {
    ...rest,
    plot: [group('tabs controls', tabs(context)), own.plot],
    controls: [own.controls, refusal(context, packer)],
    busy: own.busy === true || opener.running || sources.reading,
    ...((shows('files') || shows('corpus')) && { onFiles: (files) => void drop(context, packer, files) }),
  };
}
