import type { View } from '../../figure-kit/figure.ts';
import { joined } from '../../figure-kit/sentences.ts';
import { textIntake, textNotice, textStatus, textView } from '../../figure-kit/texts/controls.ts';
import type { OpenText } from '../../figure-kit/texts/open-text.ts';
import { passageHeight, surpriseKey } from '../../figure-kit/texts/passage.ts';
import { labelAt } from '../../plot/labels.ts';
import { type Cell, down, layOut } from '../../plot/layout.ts';
import { picture } from '../../plot/panel.ts';
import { short } from '../../text/format.ts';
import { chart } from './chart.ts';
import { controls } from './controls.ts';
import formula from './formula.tex';
import type { Numbers, Summary } from './measure.ts';
import { type Context, onOpenTab } from './parts.ts';
import { scored } from './score.ts';
import { sentence } from './sentence.ts';
import type { Trainer } from './trainer.ts';
import { words } from './words.ts';
import { die, written } from './writing.ts';

const BARE = { left: 0, right: 0, below: 4 };

function plot(context: Context, numbers: Numbers, text: OpenText, run: Summary): unknown {
  const { state, language, width, wide, shows } = context;
  const { writing, score } = numbers;
  const w = words[language];
  const { cells, height } = layOut(
    context,
    down(
      { name: 'loss', height: wide ? 130 : 110, left: 26, right: 12 },
      { name: 'writing', height: passageHeight(shows('die') && !shows('loss') ? 2 : wide ? 4 : 5), above: 20, ...BARE },
      { name: 'die', height: 140, above: 4, ...BARE },
      { name: 'score', height: passageHeight(wide ? 2 : 3) + 90, above: 20, ...BARE },
    ),
  );
  const progress = w.stepOf(short(run.steps), short(run.goal));
  /** Each panel says which step it is of. On the way to a scene the chart counts them, or else the first panel does. */
  const title = (cell: Cell, name: string, steps: number | undefined): unknown[] => [
    labelAt(cell, { x: cell.left, y: cell.top - 7 }, { text: name, look: 'name' }),
    labelAt(
      cell,
      { x: cell.right, y: cell.top - 7 },
      {
        text: (run.isBehind && !cells.loss) || steps === undefined ? progress : w.atStep(short(steps)),
        look: 'tick',
        place: 'end',
      },
    ),
  ];
  const scoring = cells.score && score && scored(context, numbers, score, cells.score);
  const marks = [
    cells.loss && chart(context, numbers, run, cells.loss),
    cells.writing && title(cells.writing, w.writes(state.temperature), writing?.steps),
    cells.die && writing && !run.isBehind && die(cells.die, writing, text, language),
    cells.score && title(cells.score, state.phrase ? w.ownPhrase : w.heldOutPhrase, score?.steps),
    scoring?.marks,
  ];
  return picture(
    width,
    height,
    marks.map((each) => each || ''),
    [cells.writing && writing ? written(cells.writing, writing, language, shows('die')) : '', scoring?.passage],
  );
}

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
    formula: part('formula', formula, { loss: latest?.isExact ? readings.loss : '…' }),
    controls: controls(context, numbers, trainer),
    sentence: run ? sentence(context, numbers, run) : textStatus(texts, language),
    extra: textIntake(texts, language),
    busy: ofText.busy === true || (run !== undefined && (trainer.running || !trainer.settled)),
    sharing: joined(ofText.sharing ?? false, isTyped && words[language].typedIsShared) || undefined,
  };
}
