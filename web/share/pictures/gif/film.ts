// Draws each frame of a moving picture as a true state of the figure, and encodes it.
import { load } from 'virtual:chunks';
import { greatest } from 'd3-array';
import { breathe } from '../../../controls/breathe.ts';
import { dataAddress } from '../../data-address.ts';
import type { Draft } from '../../draft.ts';
import { nameByContent } from '../../file-name.ts';
import { type Copy, type Look, WIDTHS, withCopy } from '../copy.ts';
import type { Loop } from '../encoder.ts';
import type { Made } from '../picture.ts';
import { rasterOf } from '../raster.ts';
import { composeSlide } from '../slide.ts';
import { words } from '../words.ts';
import { Axes } from './axes.ts';
import { type Frame, Refusal, thinned } from './frames.ts';
import { Steady } from './steady.ts';

const SLIDE_PIXELS = 960;
/** The share of the work that goes to looking through the frames, before any is drawn. */
const SURVEY = 0.15;
/** At 720 px. It leaves room for the first frame, so that four seconds are under 2 MB. */
const BYTES_A_SECOND = 460_000;
const FEWEST_FRAMES = 6;

export interface Gif extends Made {
  file: Blob;
  pixels: [width: number, height: number];
  seconds: number;
}

export interface Filming extends Look {
  /** Twice the pixels each way. */
  sharp: boolean;
}

export interface Progress {
  signal: AbortSignal;
  /** A share from 0 to 1. */
  report(share: number): void;
}

/** Goes through the frames once, to settle the axes and the size. Gives the way to show each of them. */
async function survey(copy: Copy, frames: Frame[], isSlide: boolean, report: Progress['report']) {
  const [axes, steady] = [new Axes(), new Steady(copy.card)];
  copy.figure.classList.add('moving');
  copy.figure.staging.hold = axes.hold;
  async function show({ state, drag }: Frame): Promise<void> {
    await breathe();
    axes.drag = drag;
    await copy.show(state);
    steady.keep(isSlide);
  }

  async function lookThrough(slide: number | undefined): Promise<void> {
    steady.clear();
    copy.card.style.height = '';
    const rests = new Map<Frame, number>();
    for (const frame of frames) {
      await show(frame);
      rests.set(frame, steady.rest);
      report((SURVEY * rests.size) / frames.length);
    }
    await show(greatest(frames, (frame) => rests.get(frame)) as Frame);
    if (slide === undefined) {
      copy.card.style.height = `${steady.rest + steady.kept}px`;
      return;
    }
    // If the longest words need another slide, they will break differently there.
    const needed = await composeSlide(copy, slide);
    if (needed !== slide) await lookThrough(needed);
  }
  await lookThrough(isSlide ? await composeSlide(copy) : undefined);
  return show;
}

export async function gifOf(draft: Draft, all: Frame[], look: Filming, { signal, report }: Progress): Promise<Gif> {
  const encoder = await load<typeof import('../encoder.ts')>('gif');
  const isSlide = look.shape === 'slide';
  const pixels = (isSlide ? SLIDE_PIXELS : WIDTHS[look.shape]) * (look.sharp ? 2 : 1);
  const seconds = all.reduce((sum, { stay }) => sum + stay.there + stay.back, 0) / 1000;
  const budget = BYTES_A_SECOND * Math.max(seconds, 4) * Math.max(1, pixels / WIDTHS.wide) ** 2;

  return withCopy(draft, look, signal, async (copy) => {
    const show = await survey(copy, all, isSlide, report);
    let done = SURVEY;
    async function imageOf(frame: Frame): Promise<ImageData> {
      await show(frame);
      await breathe();
      const context = await rasterOf(copy.trace(), copy.faces, pixels);
      await breathe();
      return context.getImageData(0, 0, pixels, context.canvas.height);
    }
    const [first] = all as [Frame];
    const opening = await imageOf(first);
    const { sentence } = copy.summary;

    /** One that is on course to be too large starts again, with half the frames. */
    async function filmed(frames: Frame[]): Promise<Loop> {
      const loop = new encoder.Loop(opening, (frames[0] as Frame).stay);
      const step = (1 - done) / frames.length;
      for (let i = 1; i < frames.length; i++) {
        const frame = frames[i] as Frame;
        loop.add(await imageOf(frame), frame.stay, i === frames.length - 1);
        const isTooLarge = i > frames.length / 5 && (loop.size * frames.length) / (i + 1) > budget;
        if (isTooLarge && frames.length > FEWEST_FRAMES) return filmed(thinned(frames));
        done += step;
        report(done);
      }
      return loop;
    }
    const loop = await filmed(all);
    if (!loop.moves) throw new Refusal((language) => words[language].still);
    const file = loop.finish();
    const [name, address] = await Promise.all([nameByContent(draft.setup.id, file), dataAddress(file)]);
    return { file, name, address, width: WIDTHS[look.shape], pixels: [pixels, opening.height], seconds, sentence };
  });
}
