import { html, nothing } from 'lit-html';
import { button, cluster, group, menu, optionsOf, row, segments } from '../../controls/buttons.ts';
import type { Kind } from '../../engine/index.ts';
import type { View } from '../../figure-kit/figure.ts';
import { scroller } from '../../figure-kit/scroller.ts';
import type { Attempt } from '../../practice/attempt.ts';
import { card, type Setting } from '../../practice/card.ts';
import { savingNote } from '../../practice/keeping.ts';
import { freshSeed } from '../../state/fields.ts';
import { short } from '../../text/format.ts';
import type { Language } from '../../text/language.ts';
import { literal } from '../../text/markup.ts';
import { lessonPicker } from './lesson-picker.ts';
import { about, covered, opening, shortName } from './lesson-set.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { importInto, progressReport, testReport } from './reports.ts';
import { isOn, type SelfTest, topicsOf } from './self-test.ts';
import type { InHand } from './sitting.ts';
import type { State } from './state.ts';
import { words } from './words.ts';
import { worksheet } from './worksheet.ts';

interface Tab extends Numbers, InHand {
  context: Context;
  show(attempt: Attempt, next: Setting['next'], place?: string): unknown;
}

type Page = [content: unknown, sentence: string];

/** Through the topic's kinds in order, with fresh numbers. */
function onward({ context, kinds, named }: Tab): void {
  const next = kinds[
    (kinds.findIndex(({ name }) => name === (named?.successor || named?.name)) + 1) % kinds.length
  ] as Kind;
  context.set({ kind: next.name, seed: freshSeed() });
}

/** The learner is asked before a test that they have begun gives way to one on other topics. */
function otherTopics({ context: { state, language }, sitting }: Tab, test: SelfTest): unknown {
  const w = words[language];
  const chosen = covered(state);
  if (isOn(test, chosen)) return nothing;
  return html`<div class="keeping actions other-topics live-only"><p role="status">${w.earlierTest(shortName(topicsOf(test), language))}</p>
    ${button(`${w.newTest}: ${shortName(chosen, language)}`, sitting.newTest)}</div>`;
}

const PAGES: Record<State['mode'], (tab: Tab) => Page> = {
  practice(tab) {
    const { context, attempt, show } = tab;
    const w = words[context.language];
    if (!attempt) return [nothing, w.unknown(literal(context.state.kind))];
    return [show(attempt, [w.next, () => onward(tab)]), w.practising];
  },

  review({ context: { language }, sitting, attempt, schedule: { due, next }, show }) {
    const w = words[language];
    const [first] = due;
    const date = next?.toLocaleDateString(language, { month: 'long', day: 'numeric' });
    const sentence = first ? w.due(short(due.length)) : date ? w.nothingDue(date) : w.nothingYet;
    return [attempt ? show(attempt, [w.next, sitting.nextReview]) : nothing, sentence];
  },

  test(tab) {
    const { context, sitting, show } = tab;
    const { set, language } = context;
    const w = words[language];
    const test = tab.test as SelfTest;
    const [topics, notice] = [topicsOf(test), otherTopics(tab, test)];
    const { attempts, at } = test;
    const [attempt, count] = [attempts[at], short(attempts.length)];
    function moveOn(): void {
      test.at++;
      sitting.changed();
    }
    if (attempt) {
      const question = show(attempt, [at + 1 < attempts.length ? w.next : w.finish, moveOn], `${at + 1} / ${count}`);
      const restart = html`<div class="controls restart">${button(w.newTest, sitting.newTest)}</div>`;
      return [[notice, question, at > 0 ? restart : nothing], about(topics, w.testing, language)];
    }
    const right = attempts.filter(({ result }) => result === 'right').length;
    const report = testReport(attempts, topics, language, sitting.newTest, (topic) =>
      set({ mode: 'practice', topic: topic as State['topic'], kind: '', seed: freshSeed() }),
    );
    const score = right === attempts.length ? w.perfect(count) : w.score(short(right), count);
    return [[notice, report], about(topics, score, language)];
  },

  progress: ({ context: { language }, sitting, schedule }) => [
    progressReport(sitting, schedule, language),
    words[language].masteryMeans,
  ],
  worksheet: ({ context, sitting }) => [
    worksheet(context, sitting.host.element),
    about(covered(context.state), words[context.language].sheetMeans, context.language),
  ],
};

/** The state names a single exercise or a sheet, but nothing that the learner has done or been dealt. */
function notCarried({ mode }: State, { attempt }: InHand, language: Language): string | undefined {
  if (mode === 'worksheet' || (mode === 'practice' && !attempt?.isTouched)) return undefined;
  return words[language].notCarried[mode];
}

export function view(context: Context, numbers: Numbers): View {
  const { state, set, language, room, shows, part } = context;
  const w = words[language];
  const inHand = numbers.inHand as InHand;
  const { sitting, schedule } = inHand;
  const { element } = sitting.host;
  const theme = element.getAttribute('theme') ?? 'auto';
  const show: Tab['show'] = (attempt, next, place = w.topics[attempt.kind.topic] ?? '') =>
    card(attempt, { language, theme, place, redraw: sitting.changed, next });
  const tab = { ...numbers, ...inHand, context, show };
  const [content, sentence] = PAGES[state.mode](tab);

  const due = schedule.due.length > 0 ? ` ${short(schedule.due.length)}` : '';
  const modes = optionsOf({ ...w.modes, review: `${w.modes.review}${due && `{data|${due}}`}` });
  const topics = optionsOf({ all: w.all, ...w.topics } as Record<State['topic'], string>);
  // Embeds that name `topic` have always let the reader choose what a worksheet covers.
  const picks =
    state.mode === 'worksheet' ? shows('lessons') || shows('topic') : state.mode === 'test' && shows('lessons');
  const topicRow = row(
    cluster(
      menu(w.topic, topics, state.topic, (topic) => set({ topic, kind: '', seed: freshSeed() })),
      button(w.another, () => onward(tab)),
    ),
  );
  return {
    plot: [
      group('controls live-only', [
        part('mode', segments<State['mode']>, w.mode, modes, state.mode, (mode) => set(opening(state, mode))),
        state.mode === 'practice' && shows('topic') ? topicRow : nothing,
        picks ? lessonPicker(context) : nothing,
      ]),
      shows('exercise') ? scroller(room, content) : nothing,
    ],
    controls: nothing,
    sentence,
    extra: group('live-only', savingNote(sitting.progress, language, state.mode === 'progress')),
    sharing: notCarried(state, inHand, language),
    onFiles([file]) {
      set(opening(state, 'progress'));
      if (file) void importInto(sitting, file);
    },
  };
}
