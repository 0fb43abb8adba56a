// A browser may end a line on either side of a formula, even before a full stop.
const FORMULA = '<math(?:(?!</math>).)*</math>';
const FOLLOWER = String.raw`[\p{Script=Hangul}.,:;?)]+`;

const BARE = new RegExp(String.raw`(?:\(?${FORMULA}|\)|%(?=\p{Script=Hangul}))${FOLLOWER}`, 'gu');
const ENDING_A_TERM = new RegExp(
  String.raw`(<span class="\w+ term">)((?:(?!</span>).)*?)(${FORMULA}</span>${FOLLOWER})`,
  'gu',
);

const whole = (html: string): string => `<span class="unbroken">${html}</span>`;

/** Keeps a unit with its number or @slot@, and a comma or a Korean particle with the formula or bracket before it. */
export const unbroken = (html: string): string =>
  html
    .replace(/([\d@]) kg/g, '$1\u00a0kg')
    .replace(BARE, whole)
    // A coloured term is cut in two, so that its words can still wrap.
    .replace(
      ENDING_A_TERM,
      (_, open: string, words: string, end: string) => (words && `${open}${words}</span>`) + whole(open + end),
    );
