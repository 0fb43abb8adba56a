import type { View } from '../../figure-kit/figure.ts';
import { joined } from '../../figure-kit/sentences.ts';
import { textNotice, textStatus, textView } from '../../figure-kit/texts/controls.ts';
import { surpriseKey } from '../../figure-kit/texts/passage.ts';
import { controls } from './controls.ts';
import formula from './formula.tex';
import type { Numbers } from './measure.ts';
import { type Context, onOpenTab } from './parts.ts';
import { plot } from './plot.ts';
import { sentence } from './sentence.ts';
import type { Trainer } from './trainer.ts';
import { words } from './words.ts';

export function view(whole: Context, numbers: Numbers): View {
  const context = onOpenTab(whole);
  const { state, language, shows, part } = context;
  const { text, run, latest, score, readings } = numbers;
  const trainer = numbers.job as Trainer;
  const { texts } = trainer;
  const ofText = textView(texts, language);
  const isTyped = state.start !== '' || state.phrase !== '';
  return {
    ...ofText,
    plot: text && run ? plot(context, numbers, text, run) : textNotice(texts, language),
    legend: shows('legend') && shows('score') ? surpriseKey(language, { impossible: !!score?.loss.impossible }) : '',
    formula: part('formula', formula, { set: words[language].heldOut, loss: latest?.isExact ? readings.loss : '…' }),
    controls: controls(context, numbers, trainer),
    sentence: run ? sentence(context, numbers, run) : textStatus(texts, language),
    busy: ofText.busy === true || (run !== undefined && (trainer.running || !trainer.settled)),
    sharing: joined(ofText.sharing ?? false, isTyped && words[language].typedIsShared) || undefined,
  };
}
