// The snippet for sites that allow an iframe. It needs no script, but does better where its one script is kept.
import { breathe } from '../controls/breathe.ts';
import type { Attributes, Shared } from './draft.ts';
import { escapeHtml, inAttribute, link } from './snippets.ts';
import { figureWith, onStage } from './stage.ts';

/** As in lone-figure.css. */
const WIDEST = 760;

/**
 * Quarto would inline what is not marked external.
 * A width in pixels that yields to the column also fills a box that fits its content, where 100% would be 300 px.
 * Only a script can see the page's colours, so until it has, the page is taken to be light, as most are.
 */
export function iframeSnippet(home: string, shared: Shared, height: number, open: string): string {
  const source = link(home, { ...shared, attributes: [...shared.attributes, ['page', 'light']] });
  const style = `display:block;margin-inline:auto;width:${WIDEST}px;max-width:100%;height:${height}px!important;border:0;color-scheme:light`;
  return `<div>
<iframe src="${inAttribute(source)}" title="${escapeHtml(shared.title)}" width="100%" height="${height}" loading="lazy" data-external="1" allow="clipboard-write" style="${style}"></iframe>
<script async src="${inAttribute(home)}embed.js" data-external="1"></script>
<noscript><p><a href="${inAttribute(link(home, shared))}">${escapeHtml(shared.title)} (${open})</a></p></noscript>
</div>`;
}

/** The narrowest column, both sides of the change of layout, and the widest. */
const COLUMNS = [320, 540, 545, WIDEST];
/** For a live sentence that grows by three lines. */
const SPARE = 64;
/** The figures that their buttons make taller: the scene that they lead to, and room for what no scene holds. */
const GROWTH: Record<string, { scene: Attributes; spare: number }> = {
  // Its table of estimates, and then a family with more parameters.
  fit: { scene: [['solved', 'true']], spare: 200 },
  // Hints, a verdict and a worked solution.
  practice: { scene: [], spare: 280 },
};

/** Without buttons, a derivation shows all its lines. The room to spare is then for the buttons. */
const UNFOLDING = { scene: [['controls', 'drag sliders']] as Attributes, spare: 240 };

/** A height that holds the figure in any column, as the reader plays. */
export async function fittingHeight(stage: Element, attributes: Attributes): Promise<number> {
  const { figure: id = '', layout = 'full', controls = 'buttons', derivation } = Object.fromEntries(attributes);
  // An exercise keeps its buttons whatever is withheld.
  const grows = layout === 'full' && (id === 'practice' || controls.includes('buttons'));
  const { scene = [], spare = SPARE } = (grows && (derivation ? UNFOLDING : GROWTH[id])) || {};
  const heights: number[] = [];
  for (const width of COLUMNS) {
    await breathe();
    heights.push(await onStage(stage, figureWith([...attributes, ...scene]), width, (figure) => figure.offsetHeight));
  }
  return Math.ceil((Math.max(...heights) + spare) / 10) * 10;
}
