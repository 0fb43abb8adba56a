// Sets characters in lines as a typewriter does, each in a cell of known width, so that no font has to be measured.

/** A character's place on its line, in ems from the left. */
export interface Cell {
  index: number;
  left: number;
  right: number;
  isBackwards: boolean;
}

const NARROW = 0.6;
const EMOJI = /\p{Emoji_Presentation}|\p{RI}|\ufe0f|\u20e3|\p{Emoji_Modifier}/u;
const SQUARE = /[\p{sc=Hangul}\p{sc=Han}\u3000-\u30ff\uff01-\uff60]/u;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
/** The scripts from Arabic to Mongolian, whose letters change shape with their neighbours. */
export const JOINING = /^(?=\p{L})[\u0620-\u109f\u1780-\u18af]/u;

function emsOf(character: string): number {
  if (EMOJI.test(character)) return 1.3;
  if (SQUARE.test(character)) return 1;
  if (!JOINING.test(character)) return NARROW;
  return RIGHT_TO_LEFT.test(character) ? 0.5 : NARROW + 0.25 * (character.match(/\p{Mc}/gu)?.length ?? 0);
}

const isBlank = (character = ''): boolean => /^\s/.test(character);

/** The indices on each line. A line ends after a blank where it can, and always has room for that blank. */
function broken(characters: readonly string[], widths: number[], ems: number): number[][] {
  const lines: number[][] = [[]];
  const span = (indices: number[]): number => indices.reduce((sum, i) => sum + (widths[i] ?? 0), 0);
  for (const [i, character] of characters.entries()) {
    const line = lines.at(-1) as number[];
    if (line.length > 0 && span([...line, i]) > ems - (isBlank(character) ? 0 : NARROW)) {
      const word = line.findLastIndex((each) => isBlank(characters[each])) + 1;
      // Chinese has no spaces, and carrying down half a line would leave a hole.
      lines.push(word > line.length / 2 ? line.splice(word) : []);
    }
    lines.at(-1)?.push(i);
    if (character.endsWith('\n') && i < characters.length - 1) lines.push([]);
  }
  return lines;
}

/** Whether each runs from right to left, and the whole. What has no direction follows its neighbours if they agree. */
function directionsOf(characters: readonly string[]): { each: boolean[]; whole: boolean } {
  const own = characters.map((character) =>
    /\p{N}/u.test(character) ? false : /\p{L}/u.test(character) ? RIGHT_TO_LEFT.test(character) : undefined,
  );
  if (!own.includes(true)) return { each: own.map(() => false), whole: false };
  const whole = own.filter(Boolean).length >= own.filter((each) => each === false).length;
  const carried = (list: typeof own): boolean[] => {
    let last = whole;
    return list.map((each) => (last = each ?? last));
  };
  const [before, after] = [carried(own), carried([...own].reverse()).reverse()];
  return { each: before.map((each, i) => (each === after[i] ? each : whole)), whole };
}

/** Lines of at most `ems`, with their cells in reading order. */
export function typeset(characters: readonly string[], ems: number): Cell[][] {
  const widths = characters.map(emsOf);
  const { each, whole } = directionsOf(characters);
  return broken(characters, widths, ems).map((line) => {
    let at = 0;
    const cells = line.map((index) => {
      const left = at;
      at += widths[index] ?? 0;
      return { index, left, right: at };
    });
    return cells.map(({ index, left, right }, i) => {
      const isBackwards = each[index] ?? false;
      // A run against the flow is turned round in its place, and then a line that flows leftwards is too.
      if (isBackwards !== whole) {
        const ends = (cell: { index: number }): boolean => each[cell.index] === whole;
        const from = cells.slice(0, i).findLast(ends)?.right ?? 0;
        const to = cells.slice(i).find(ends)?.left ?? at;
        [left, right] = [from + to - right, from + to - left];
      }
      return whole ? { index, left: ems - right, right: ems - left, isBackwards } : { index, left, right, isBackwards };
    });
  });
}
