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

/** Leaves unchanged text alone, since replacing it under a finger would lose the click. */
export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export function slider(label: string, min: number, max: number): HTMLInputElement {
  return Object.assign(element("input"), { ariaLabel: label, type: "range", min, max });
}
