// A text as the characters that a reader sees, each of which may be several code points.

/** Firefox before 125 has no Segmenter, and there an emoji may come apart. */
export const splitCharacters = (text: string): string[] =>
  Intl.Segmenter
    ? Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)
    : (text.match(/\P{M}\p{M}*|\p{M}+/gu) ?? []);

/** As many whole characters as fit in so many code units. */
export function startOf(text: string, longest: number): string {
  if (text.length <= longest) return text;
  // One more code point is enough to tell whether the last character goes on.
  const characters = splitCharacters(text.slice(0, longest + 2));
  while (characters.join('').length > longest) characters.pop();
  return characters.join('');
}
