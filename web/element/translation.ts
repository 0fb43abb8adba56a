// A browser's translator takes away the text nodes that Lit writes to, and in Firefox the comments that Lit finds them
// by. So a translated passage gets its own nodes back just before Lit next writes in it, and is then translated afresh.
// Passages that do not change keep their translation, and a page that is not translated pays nothing.
import type { LitElement, ReactiveController } from 'lit-element';

/** What each node held before it was translated. */
const originals = new WeakMap<Node, Node[] | string>();
/** The translated passages that each of Lit's comments belongs in. */
const passagesOf = new WeakMap<Node, Node[]>();

/** A node and all that was within it. */
function family(node: Node): Node[] {
  const children = node instanceof Element ? [...((originals.get(node) as Node[]) ?? node.childNodes)] : [];
  return [node, ...children.flatMap(family)];
}

function restore(passage: Node): void {
  for (const node of family(passage)) {
    const original = originals.get(node);
    originals.delete(node);
    if (typeof original === 'string') node.nodeValue = original;
    else if (original) (node as Element).replaceChildren(...original);
  }
}

/** Lit begins every write by asking a comment for one of these two. */
function guard(comment: Node, passage: Node): void {
  passagesOf.set(comment, [...new Set(passagesOf.get(comment)).add(passage)]);
  for (const name of ['nextSibling', 'parentNode']) {
    Object.defineProperty(comment, name, {
      configurable: true,
      get() {
        passagesOf.get(comment)?.splice(0).forEach(restore);
        return Reflect.get(Node.prototype, name, comment);
      },
    });
  }
}

function note(records: MutationRecord[]): void {
  const added = records.flatMap(({ addedNodes }) => [...addedNodes]);
  // A directive may write between drawings too, but it only adds or only removes, unless it brings comments.
  if (!added[0] || added.some((node) => node instanceof Comment) || !records.some((each) => each.removedNodes[0]))
    return;
  const before = new Map<Node, Node[] | string>();
  for (const { target, oldValue, addedNodes, removedNodes, previousSibling } of records.reverse()) {
    const children = [...((before.get(target) as Node[]) ?? target.childNodes)];
    children.splice(children.indexOf(previousSibling as Node) + 1, addedNodes.length, ...removedNodes);
    before.set(target, oldValue ?? children);
  }
  for (const [node, original] of before) if (!originals.has(node)) originals.set(node, original);
  for (const passage of before.keys())
    for (const node of family(passage)) if (node instanceof Comment) guard(node, passage);
}

/** Keeps an element's text live under a translator. It watches only between drawings. */
export function translatable(host: Pick<LitElement, 'renderRoot' | 'translate'>): ReactiveController {
  const observer = new MutationObserver(note);
  return {
    hostUpdate() {
      note(observer.takeRecords());
      observer.disconnect();
    },
    hostUpdated: () =>
      host.translate &&
      observer.observe(host.renderRoot, { subtree: true, childList: true, characterDataOldValue: true }),
  };
}
