// Finds a query in the course's passages. It matches letters, since Korean joins particles to its words.

export interface Passage {
  title: string;
  text: string;
}

export interface Match {
  score: number;
  /** A stretch of the text: before the match, the match, and after it. */
  excerpt: [string, string, string];
}

const [BEFORE, AFTER] = [40, 100];

/** "iid" finds "i.i.d.", and "교차엔트로피" finds "교차 엔트로피". A Latin word is matched from its start. */
export const patternsOf = (query: string): RegExp[] =>
  query
    .normalize('NFKC')
    .split(/\s+/)
    .map((word) => [...word.replace(/[^\p{L}\p{N}]/gu, '')])
    .filter((letters) => letters.length > 0)
    .map((letters) => {
      const isLatin = /\w/.test(letters[0] ?? '');
      return new RegExp((isLatin ? '\\b' : '') + letters.join(isLatin ? '[.\\-–]?' : '[ -]?'), 'iu');
    });

/** Every word must be there. One in the title counts for more, and more still in a short title. */
export function matchOf(patterns: RegExp[], { title, text }: Passage): Match | undefined {
  if (patterns.length === 0 || !patterns.every((pattern) => pattern.test(title) || pattern.test(text)))
    return undefined;
  const inTitle = patterns.map((pattern) => pattern.exec(title)?.[0].length ?? 0);
  const score = inTitle.reduce((sum, length) => sum + (length > 0 ? 1 + length / title.length : 0), 0);
  const found = patterns.map((pattern) => pattern.exec(text)).find(Boolean);
  const [from, to] = found ? [found.index, found.index + found[0].length] : [0, 0];
  const before = from > BEFORE ? `…${text.slice(from - BEFORE, from).replace(/^\S*\s/, '')}` : text.slice(0, from);
  const after = text.length > to + AFTER ? `${text.slice(to, to + AFTER).replace(/\s\S*$/, '')}…` : text.slice(to);
  return { score, excerpt: [before, text.slice(from, to), after] };
}
