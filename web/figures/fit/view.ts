import { html, nothing } from 'lit-html';
import { cluster, group, menu, optionsOf, row } from '../../controls/buttons.ts';
import { codeBlock } from '../../controls/code.ts';
import { keepInStep } from '../../controls/nested.ts';
import { saveButton } from '../../controls/save.ts';
import type { Intake } from '../../data-import/intake.ts';
import { intakePanel } from '../../data-import/panel.ts';
import { problems } from '../../data-import/words.ts';
import type { Family } from '../../engine/index.ts';
import type { View } from '../../figure-kit/figure.ts';
import { ownWords } from '../../figure-kit/own-words.ts';
import { joined } from '../../figure-kit/sentences.ts';
import { MOST_VALUES } from '../../state/unbounded.ts';
import { short } from '../../text/format.ts';
import type { Language } from '../../text/language.ts';
import { csvOf, type Fitted, pythonCode, rCode } from './code.ts';
import { modelControls, quantitiesFor } from './controls.ts';
import { FAMILIES } from './families/index.ts';
import formulas from './formulas.set.tex';
import type { Brought } from './job.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { plot } from './plot.ts';
import { sampleOf } from './presets.ts';
import { sentenceOf } from './sentence.ts';
import { isOwn, LABEL_FAMILIES, type State, UNSET } from './state.ts';
import { estimates } from './tables.ts';
import { words } from './words.ts';

const PUBLISHED = {
  ...UNSET,
  data: null,
  counts: null,
  file: '',
  name: '',
  labels: false,
  family: null,
  solved: false,
};

function choices({ state, set, language, part }: Context, intake: Intake, family: Family = 'normal'): unknown {
  const w = words[language];
  const sources = optionsOf({
    ...w.presets,
    ...((isOwn(state) || (intake.table && intake.doubts.length === 0)) && { own: w.own }),
  } as Record<State['preset'] | 'own', string>);
  function choose(preset: State['preset'] | 'own'): void {
    if (preset !== 'own') set({ ...PUBLISHED, preset });
    else if (intake.table) intake.use();
  }
  const families = Object.entries(FAMILIES)
    .map(([key, descriptor]) => [key as Family, descriptor.words[language].name] as const)
    .filter(([key]) => !state.labels || LABEL_FAMILIES.includes(key));
  const bring = html`<button type="button" aria-expanded=${intake.open} @click=${() => intake.toggle()}>${w.bring}</button>`;
  return row(
    cluster(
      part('preset', menu<State['preset'] | 'own'>, w.data, sources, isOwn(state) ? 'own' : state.preset, choose),
      part('family', menu<Family>, w.family, families, state.family ?? family, (key) => set({ ...UNSET, family: key })),
    ),
    part('import', cluster, bring),
  );
}

function formulaOf(name: 'logLikelihood' | 'closedForm', { answer, readings }: Numbers, language: Language): unknown {
  const { provided, medianName } = words[language];
  return answer?.model && formulas[`${answer.family}/${name}`]?.({ ...readings, provided, medianName });
}

/** Thousands of values are slow to write out, so this takes nothing that a drag changes. */
const code = (fitted: Fitted, language: Language): unknown => [
  codeBlock('SciPy', pythonCode(fitted), language),
  codeBlock('R', rCode(fitted), language),
];

function results({ state, language, shows, part }: Context, numbers: Numbers): unknown {
  const { answer, long } = numbers;
  if (!state.solved || !answer?.model?.bestCurve) return nothing;
  const { family, model } = answer;
  const sample = sampleOf(state);
  const weighted = (sample ?? long?.sample)?.counts !== undefined;
  // The formulas for the MLE are those with every parameter free.
  const isFree = model.held.every((key) => key === 'n');
  const file = long && { name: 'data', format: 'csv' as const, content: () => csvOf(long.sample) };
  return [
    group('formulas solution', shows('solution') && isFree && formulaOf('closedForm', numbers, language)),
    part('estimates', estimates, family, model, language),
    part('code', code, { family, model: { best: model.best, held: model.held }, sample, weighted }, language),
    file ? part('code', saveButton, words[language].saveData, file, language) : nothing,
  ];
}

function sentence({ state, language, shows }: Context, { answer, own, long }: Numbers): string {
  const w = words[language];
  if (!answer) return long?.failed ? problems.unreadable[language] : long ? w.working : w.gone;
  const assumed = 'n' in FAMILIES[answer.family].symbols && state.n === null ? `${w.assumedTrials} ` : '';
  const scene = { solved: state.solved && shows('mle'), canSolve: !state.solved && shows('solve') };
  return assumed + sentenceOf(answer, { ...scene, rows: own?.rowsFor(state) }, language);
}

export function view(context: Context, numbers: Numbers): View {
  const { state, language, shows } = context;
  const w = words[language];
  const { answer, own, long, inherited } = numbers as Numbers & Brought;
  const { intake } = own;
  const quantities = answer ? quantitiesFor(context, answer) : {};
  keepInStep(intake.paired, { ...inherited, lang: language });
  const progress = long && !long.failed ? html`<progress class="fitting" aria-label=${w.working}></progress>` : nothing;
  const ofData = state.data ? ownWords[language].carried : state.file && w.notCarried(short(MOST_VALUES));
  const onFiles = ([file, ...more]: File[]): void =>
    file && more.length === 0 ? intake.take(file) : intake.refuse(problems.oneFile);
  return {
    plot: [
      group('controls', choices(context, intake, answer?.family ?? long?.family)),
      shows('import')
        ? [
            intakePanel(intake, { isUsed: own.inUse(state), isSolved: state.solved }, language),
            group('paired', intake.open && intake.paired),
          ]
        : nothing,
      answer ? plot(context, answer, quantities) : progress,
    ],
    formula: shows('formula') && formulaOf('logLikelihood', numbers, language),
    controls: answer && modelControls(context, answer, quantities),
    sentence: sentence(context, numbers),
    extra: [
      results(context, numbers),
      shows('remark') && !isOwn(state) ? html`<p class="aside">${w.points[state.preset]}</p>` : nothing,
    ],
    credit: isOwn(state) ? undefined : w.credit(state.preset),
    busy: long?.busy ?? false,
    pictureOnly: state.data === null && state.file !== '',
    sharing: joined(ofData, shows('import') && intake.open && Boolean(intake.paired) && w.pairNotShared) || undefined,
    ...(shows('import') && { onFiles }),
  };
}
