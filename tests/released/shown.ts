// Reads a figure in the same way in 0.1.0 and today.

/** Where the author says that the course is published. It is never visited. */
export const HOME = 'https://example.org/lab/';

/** Runs in the page, and waits for any training to end. */
export async function shownBy(figure) {
  await figure.ready;
  while (figure.summary?.busy) await new Promise(requestAnimationFrame);
  const root = figure.shadowRoot;
  const texts = (selector) =>
    [...root.querySelectorAll(selector)].map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim());
  const { lang, dataset } = root.querySelector('.figure');
  const isOffered = (selector) => [...root.querySelectorAll(selector)].some((each) => each.checkVisibility());
  const boxes = [...root.querySelectorAll('.body [type=text]')].map(({ value }) => value);
  const labels = [...texts('.body :is(text:not(.tick), td)'), ...boxes];
  return {
    state: figure.state,
    formula: texts('.formulas mn'),
    decimals: [...new Set(labels.join(' ').match(/−?[\d,]*\d\.\d+/g))],
    sentence: figure.summary?.sentence,
    questions: texts('.question, .paper > ol > li > p:first-child'),
    options: {
      lang,
      dark: dataset.theme === 'dark',
      caption: texts('.caption').join(),
      sliders: isOffered('[type=range]'),
      reset: isOffered('.reset'),
    },
  };
}

/** Runs in the page: each topic's row of the Progress tab. */
export const rowsOf = (figure) =>
  [...figure.shadowRoot.querySelectorAll('tbody tr')].map((row) =>
    [...row.children].map(({ textContent }) => textContent.trim()),
  );
