/** Strings become text nodes, so nothing given here is ever read as markup. */
export type Child = Node | string | false | undefined | readonly Child[];

/** Makes an element. `kind` is its class, which is prefixed to keep clear of the page's own. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  kind = "",
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (kind) made.className = `cosmic-${kind}`;
  fill(made, children);
  return made;
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...flatten(children));
}

function flatten(child: Child): (Node | string)[] {
  if (Array.isArray(child)) return child.flatMap(flatten);
  return child ? [child as Node | string] : [];
}

export function labeled<E extends Element>(target: E, role: string, label?: string): E {
  target.setAttribute("role", role);
  if (label) target.setAttribute("aria-label", label);
  return target;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
