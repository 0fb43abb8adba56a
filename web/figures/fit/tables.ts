// The estimates, and the families in order of BIC.
import { html, type TemplateResult } from 'lit-html';
import type { Family, Interval, Ranked } from '../../engine/index.ts';
import { ownWords } from '../../figure-kit/own-words.ts';
import { table } from '../../figure-kit/table.ts';
import { fixed, precise, short, significant } from '../../text/format.ts';
import type { Language } from '../../text/language.ts';
import { rich } from '../../text/markup.ts';
import { FAMILIES, symbolOf } from './families/index.ts';
import { printLog, printParameter } from './readings.ts';
import { isAssured, noteOf } from './sentence.ts';
import type { Answer, Model } from './study.ts';
import { words } from './words.ts';

const MOST_ROWS = 20;

export function estimates(family: Family, model: Model, language: Language): TemplateResult {
  const w = { ...ownWords[language], ...words[language] };
  const own = FAMILIES[family].words[language];
  const { status, estimates: all } = model.best;
  // Where nothing is known of the other values that do as well, no one of them is an estimate.
  const vague = status === 'not-unique' && !Object.values(all).some(({ plateau }) => plateau);
  const rows = Object.entries(all).map(([key, { value, error, interval, confidence, exact, plateau }]) => {
    const print = (at: number): string => printParameter(model, key, at);
    const stretch = ([low, high]: Interval): string =>
      w.between(printParameter(model, key, low, 3), printParameter(model, key, high, 3));
    const shown = confidence ?? interval;
    if (model.held.includes(key)) return [symbolOf(family, key), print(value), '–', w.held];
    return [
      symbolOf(family, key),
      vague ? '–' : `{best|${plateau ? stretch(plateau) : print(value)}}`,
      error === undefined ? '–' : significant(error),
      shown ? stretch(shown) + (exact && error === undefined && !own.intervals ? '*' : '') : '–',
    ];
  });
  const rest = rows.length > MOST_ROWS ? [[w.more(short(rows.length - MOST_ROWS)), '', '', '']] : [];
  const cells = [...rows.slice(0, MOST_ROWS), ...rest].map((row) => row.map(rich));
  const remark = model.held.length === 0 ? own.underTheEstimates : undefined;
  return html`${table([w.parameter, w.estimate, w.error, isAssured(model) ? w.interval : w.roughInterval], cells)}<p class="aside">${rich(`${noteOf(family, model, language)} ${remark ?? ''}`)}</p>`;
}

export function ranking(
  { family }: Answer,
  ranked: Ranked[],
  choose: (family: Family) => void,
  language: Language,
): TemplateResult {
  const w = words[language];
  const rows = ranked.map(({ family: each, status, compared, charge, behind, tied }) => {
    const { name } = FAMILIES[each].words[language];
    const failed = Number.isNaN(behind);
    const gap = failed ? (status === 'no-maximum' ? w.noPeak : w.unfinished) : fixed(behind, 1);
    return [
      html`${rich(each === family ? `{model|${name}}` : name)}<button type="button" class="over" aria-label=${name}
        aria-pressed=${each === family} @click=${() => choose(each)}></button>`,
      failed ? '–' : printLog(compared, 1),
      failed ? '–' : fixed(charge, 1),
      rich(tied || behind === 0 ? `{best|${tied ? w.tied : w.winner}} ${gap}` : gap),
    ];
  });
  const [first] = ranked;
  const remarks = [
    first?.tied && w.tie(short(ranked.filter(({ tied }) => tied).length)),
    w.bic,
    first?.rounding && w.rounded(precise(first.rounding, 3)),
    ...ranked.map((each) => (each.tied || each === first) && FAMILIES[each.family].words[language].whenRankedFirst),
  ];
  return html`<div class="ranking">${table([w.family, rich('$ℓ$'), w.charge, w.behind], rows)}
    <p class="aside">${rich(remarks.filter(Boolean).join(' '))}</p></div>`;
}
