// The snippet that carries its figure with it, and so needs no host.
import { build } from 'virtual:chunks';
import notices from 'virtual:notices';
import { link } from '../../loader/link.ts';
import { secondTag } from '../../loader/release.ts';
import { registering } from '../../loader/script.ts';
import { startPasted } from '../../loader/start-pasted.ts';
import { dataAddress } from '../data-address.ts';
import type { Shared } from '../draft.ts';
import { element, escapeHtml, wrapped } from '../snippets.ts';
import { chunksFor } from './chunks.ts';

const PIECE_BYTES = 2 ** 17;

/** A blob's own stream may come in one piece, and zipping that would hold up the page. */
function inPieces(blob: Blob): ReadableStream<BufferSource> {
  let rest = blob;
  return new ReadableStream({
    async pull(stream) {
      stream.enqueue(new Uint8Array(await rest.slice(0, PIECE_BYTES).arrayBuffer()));
      rest = rest.slice(PIECE_BYTES);
      if (rest.size === 0) stream.close();
    },
  });
}

/** The code for these chunks, gzipped, in base64. */
export async function packed(chunks: string[]): Promise<string> {
  const start = `(${startPasted})(${link},"${build}","${secondTag(build)}")`;
  const code = `/*${notices.replaceAll('*/', '* /')}*/${await registering(chunks)}${start}`;
  const zipped = await new Response(inPieces(new Blob([code])).pipeThrough(new CompressionStream('gzip'))).blob();
  return (await dataAddress(zipped)).replace(/^.*?,/, '');
}

export const pastedChunks = ({ attributes }: Shared): string[] => ['embed', 'prose', ...chunksFor(attributes)];

/**
 * Editors and templates rewrite what looks like their own syntax, even in a script. So this is one line, written out
 * and not compiled, with no & < > [ ] $ ' ` or backslash, and no two braces together.
 */
const unpacking = (payload: string): string =>
  '(function(own,text){' +
  'self.likelihoodLabPasted=Array.from(self.likelihoodLabPasted||Array()).concat(' +
  'new Response(new Response(Uint8Array.from(atob(text),function(c){return c.charCodeAt(0)}))' +
  '.body.pipeThrough(new DecompressionStream("gzip"))).text().then(function(code){' +
  'var script=document.createElement("script");script.nonce=own?own.nonce:"";script.text=code;' +
  'document.head.append(script);script.remove()}))' +
  `})(document.currentScript,"${payload}")`;

export function pastedSnippet(shared: Shared, payload: string, needs: string): string {
  const fallback = `${escapeHtml(shared.title)} (${needs})`;
  return wrapped(`${element(shared, fallback, [['data-release', build.slice(-8)]])}
<script>/* Likelihood Lab, MIT licence. The licences of its parts are packed with it. */${unpacking(payload)}</script>`);
}

/** A Python cell. The snippet has no single quote or backslash that could end the string. */
export const notebookCell = (snippet: string): string => `from IPython.display import HTML\nHTML('''${snippet}''')`;
