// The texts that the figures model, as the build needs them.
import type { Lab } from '../../web/engine/index.ts';
import { TYPEWRITER } from '../../web/figure-kit/texts/letters.ts';
import { OpenText } from '../../web/figure-kit/texts/open-text.ts';
import type { TextState } from '../../web/figure-kit/texts/state.ts';
import { source } from './files.ts';

const opened = new WeakMap<Lab, Map<string, OpenText>>();

export const hasText = (state: object): state is TextState => 'corpus' in state;

/** For measuring a figure with no job to fetch one. Each is opened once. There is none if the scene waits for the learner's own. */
export function textOf(lab: Lab, { corpus, text }: TextState): OpenText | undefined {
  if (corpus === 'own' && !text) return undefined;
  const texts = opened.get(lab) ?? new Map<string, OpenText>();
  opened.set(lab, texts);
  const key = corpus === 'own' ? `own ${text}` : corpus;
  if (!texts.has(key))
    texts.set(key, new OpenText(lab, corpus, corpus === 'own' ? text : source(`web/data/${corpus}.txt`)));
  return texts.get(key);
}

const MODELLED = new RegExp(
  `(?<=<g class="passage[^"]*" role="img") aria-label="[^"]*"|<(g|text)\\b[^<>]* font-family="${TYPEWRITER}".*?</\\1>`,
  'gs',
);

/** Markup for cutting fonts by. A still's text is set in the system's fonts, so the shipped ones do without it. */
export const withoutModelledText = (markup: string): string => markup.replace(MODELLED, '');
