// A browser that translates the page puts <font> elements in place of its text nodes. React goes on
// writing to the nodes that have gone, so a price would stay as it was, and removing one would throw.
// So an element gets its own nodes back just when React needs them, and is then translated anew.

const changesIn = new WeakMap<Node, MutationRecord[]>();
const parentOf = new WeakMap<Node, Node>();

const isFont = ({ nodeName }: Node): boolean => nodeName === 'FONT';

function untranslate(parent: Node): void {
  for (const { addedNodes, removedNodes, nextSibling } of changesIn.get(parent)?.reverse() ?? []) {
    const next = nextSibling?.parentNode === parent ? nextSibling : null;
    for (const node of addedNodes) if (node.parentNode === parent) parent.removeChild(node);
    for (const node of removedNodes) parent.insertBefore(node, next);
  }
  changesIn.delete(parent);
}

function noteTranslations(records: MutationRecord[], observer: MutationObserver): void {
  const translated = new Set(
    records.filter(({ addedNodes }) => [...addedNodes].some(isFont)).map(({ target }) => target),
  );
  for (const parent of translated) {
    // React may have replaced the whole content since the last translation.
    const stands = ({ addedNodes }: MutationRecord): boolean =>
      [...addedNodes].some((node) => node.parentNode === parent);
    if (!changesIn.get(parent)?.some(stands)) changesIn.set(parent, []);
  }
  for (const record of records) {
    const { type, target, removedNodes } = record;
    const parent = type === 'characterData' && parentOf.get(target);
    if (parent && target.parentNode !== parent) untranslate(parent);
    if (!translated.has(target)) continue;
    changesIn.get(target)?.push(record);
    for (const node of removedNodes) {
      parentOf.set(node, target);
      observer.observe(node, { characterData: true });
    }
  }
}

export function followTranslations(): void {
  const { insertBefore, removeChild } = Node.prototype;
  const restoreFor = (parent: Node, child: Node | null): void =>
    void (child && child.parentNode !== parent && untranslate(parent));

  Node.prototype.removeChild = function <Child extends Node>(child: Child): Child {
    restoreFor(this, child);
    return removeChild.call(this, child) as Child;
  };
  Node.prototype.insertBefore = function <Child extends Node>(
    node: Child,
    next: Node | null,
  ): Child {
    restoreFor(this, next);
    return insertBefore.call(this, node, next) as Child;
  };
  new MutationObserver(noteTranslations).observe(document.body, { childList: true, subtree: true });
}
