// A picture of a figure, as SVG and as PNG.

import { breathe } from '../../controls/breathe.ts';
import { dataAddress } from '../data-address.ts';
import type { Draft } from '../draft.ts';
import { nameByContent } from '../file-name.ts';
import { type Look, WIDTHS, withCopy } from './copy.ts';
import { rasterOf, svgOf } from './raster.ts';
import { composeSlide } from './slide.ts';

/** Pixels of the PNG to one of the page, for sharp text on any screen. */
const DENSITY = 2;
const SLIDE_PIXELS = 1920;

/** A picture of any kind, as the dialog shows it. */
export interface Made {
  /** Of its file, without the ending. */
  name: string;
  /** For an img. */
  address: string;
  width: number;
  sentence: string;
}

export interface Picture extends Made {
  svg: Blob;
  png: Blob;
}

export const pictureOf = (draft: Draft, look: Look, signal: AbortSignal): Promise<Picture> =>
  withCopy(draft, look, signal, async (copy) => {
    const isSlide = look.shape === 'slide';
    if (isSlide) await composeSlide(copy);
    await breathe();
    const drawing = copy.trace();
    await breathe();
    const svg = svgOf(drawing);
    const width = WIDTHS[look.shape];
    const { canvas } = await rasterOf(drawing, copy.faces, isSlide ? SLIDE_PIXELS : DENSITY * width);
    const png = await canvas.convertToBlob();
    const [name, address] = await Promise.all([nameByContent(draft.setup.id, svg), dataAddress(png)]);
    return { svg, png, name, address, width, sentence: copy.summary.sentence };
  });
