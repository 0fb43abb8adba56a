// Writes what follows from the declarations: the docs' tables, and the gatherings of labels and of fit's families.
import { fields as options } from '../web/element/options.ts';
import type { Figure } from '../web/figure-kit/figure.ts';
import { gathered, type Labels, type ReadingLabel } from '../web/figure-kit/labels.ts';
import { catalogue } from '../web/figures/catalogue.ts';
import { FAMILY_IDS } from '../web/figures/fit/state.ts';
import type { Fields } from '../web/state/declaration.ts';
import { filesIn } from './shell.ts';
import { exists, source } from './site/files.ts';
import { Stop } from './stop.ts';

const HEAD = '| Attribute | Meaning | Takes | Default |\n|---|---|---|---|';

/** Fields that figures share are declared in the kit. */
const SHARED = filesIn('web/figure-kit', /(^|\/)state\.ts$/);

/** Two of those files may have a field of one name, so the ones that `path` imports come first. */
function sharedWith(path: string): string {
  const isImported = (file: string): number => Number(source(path).includes(file.replace('web/', '/')));
  return SHARED.toSorted((a, b) => isImported(b) - isImported(a))
    .map(source)
    .join('');
}

function commentOn(name: string, path: string, shared = ''): string {
  const comment = new RegExp(`/\\*\\* (.+) \\*/\\n +'?${name}'?[:,]`).exec(source(path) + shared)?.[1];
  if (!comment) throw new Stop(`${path}: "${name}" needs a one-line comment above it.`);
  return comment.replaceAll('|', '\\|');
}

function rows(path: string, fields: Fields): string {
  const lines = Object.entries(fields).map(([name, { rule, initial, print = String }]) => {
    const text = initial === null ? '' : print(initial).replaceAll(String(1 / 6), '1/6');
    return `| \`${name}\` | ${commentOn(name, path, sharedWith(path))} | ${rule.en} | ${text ? `\`${text.replaceAll(',', ', ')}\`` : 'none'} |`;
  });
  return lines.join('\n');
}

function attributeTables(): string {
  const figures = Object.entries(catalogue).map(
    ([id, { declaration }]) => `## \`${id}\`\n\n${HEAD}\n${rows(`web/figures/${id}/state.ts`, declaration.fields)}\n`,
  );
  return `<!-- Written by \`npm run format\`, from each figure's state.ts. -->
# Attributes

[The element](figures.md) and links to \`figure.html\` take the same names. A number may be a fraction, such as \`1/6\`. A list is separated by commas or spaces. Probabilities whose sum is within 0.001 of 1 are divided by it. In \`state\`, a number or list that is not given is \`null\`.

## Every figure

${HEAD}
| \`figure\` | Which figure. | one of the headings below | none |
| \`lang\` | The language of its words. | en or ko | The page's, or else the browser's |
${rows('web/element/options.ts', options)}

${figures.join('\n')}`;
}

async function partTable(id: string): Promise<string> {
  const path = `web/figures/${id}/parts.ts`;
  const { parts, compact }: Pick<Figure, 'parts' | 'compact'> = await import(`../${path}`);
  const lines = Object.entries(parts).map(
    ([name, kind]) => `| \`${name}\` | ${kind} | ${commentOn(name, path)} | ${compact.includes(name) ? 'yes' : ''} |`,
  );
  return `## \`${id}\`\n\n| Part | Kind | What it is | Compact |\n|---|---|---|---|\n${lines.join('\n')}\n`;
}

async function partTables(): Promise<string> {
  return `<!-- Written by \`npm run format\`, from each figure's parts.ts. -->
# Parts

These are the names that [\`show\`](figures.md#parts) takes. A layer is drawn only while its panel is. The last column says what \`layout="compact"\` draws when there is no \`show\`.

${(await Promise.all(Object.keys(catalogue).map(partTable))).join('\n')}`;
}

type PublicReadings = Record<string, Record<string, ReadingLabel>>;

async function publicReadings(): Promise<PublicReadings> {
  const figures: Record<string, Labels> = {};
  for (const id of Object.keys(catalogue)) {
    const path = `web/figures/${id}/labels.ts`;
    if (!exists(path)) throw new Stop(`${path} is missing. docs/extending.md says what goes in it.`);
    figures[id] = (await import(`../${path}`)).labels;
  }
  return gathered(figures, 'readings');
}

function readingTable([id, labels]: [string, PublicReadings[string]]): string {
  const lines = Object.entries(labels).map(([name, { en, only = '' }]) => `| \`${name}\` | ${en} | ${only} |`);
  const table = `| Reading | What it is | Only |\n|---|---|---|\n${lines.join('\n')}`;
  return `## \`${id}\`\n\n${lines.length > 0 ? table : 'It has none.'}\n`;
}

function readingTables(readings: PublicReadings): string {
  return `<!-- Written by \`npm run format\`, from each figure's labels.ts. -->
# Readings

These are the names that [\`data-reading\`](prose.md#live-numbers) takes, and the keys of [\`element.readings\`](prose.md#from-a-script). Each is text, rounded as the figure shows it and with no unit, such as \`0.108\`, \`9.77 × 10⁻⁴\`, \`47.7%\` or \`−∞\`. Logs are natural unless a unit is chosen. A reading does not depend on which parts are on show.

The last column says when one exists only in some scenes. In the others it is missing or empty. Any key that is not listed here may change in a later release.

${Object.entries(readings).map(readingTable).join('\n')}`;
}

/** The names alone, by which an author's prose tells a slip from a reading that this scene lacks. */
function readingNames(readings: PublicReadings): string {
  const names = Object.entries(readings).map(([id, labels]) => [id, Object.keys(labels).join(' ')]);
  return `${JSON.stringify(Object.fromEntries(names), null, 2)}\n`;
}

const nameOf = (id: string): string => id.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
const entryOf = (id: string): string => (id === nameOf(id) ? `  ${id},` : `  '${id}': ${nameOf(id)},`);

function gatheredLabels(): string {
  const ids = Object.keys(catalogue);
  const imports = ids.toSorted().map((id) => `import { labels as ${nameOf(id)} } from '../figures/${id}/labels.ts';`);
  return `// Written by \`npm run format\`, from the catalogue.
import { gathered } from '../figure-kit/labels.ts';
${imports.join('\n')}

const figures = {
${ids.map(entryOf).join('\n')}
};

/** A plain name for each part, by figure and part. */
export const partLabels = gathered(figures, 'parts');
/** What each public reading is, by figure and name, with the main ones first. A scene may lack some. */
export const readingLabels = gathered(figures, 'readings');
`;
}

function gatheredFamilies(): string {
  const imports = FAMILY_IDS.map((id) => [id, `import { ${nameOf(id)} } from './${id}/index.ts';`]);
  imports.push(['descriptor', "import type { Descriptor } from './descriptor.ts';"]);
  const sorted = imports.sort(([a = ''], [b = '']) => a.localeCompare(b, 'en')).map(([, line]) => line);
  return `// Written by \`npm run format\`, from the list in ../state.ts.
import type { Family } from '../../../engine/index.ts';
${sorted.join('\n')}

export const FAMILIES: Record<Family, Descriptor> = {
${FAMILY_IDS.map(entryOf).join('\n')}
};
`;
}

/** Each generated file's text, by its path. */
export async function generatedFiles(): Promise<Record<string, string>> {
  const readings = await publicReadings();
  return {
    'docs/attributes.md': attributeTables(),
    'docs/parts.md': await partTables(),
    'docs/readings.md': readingTables(readings),
    'web/figures/fit/families/gathered.ts': gatheredFamilies(),
    'web/prose/reading-names.json': readingNames(readings),
    'web/share/labels.ts': gatheredLabels(),
  };
}
