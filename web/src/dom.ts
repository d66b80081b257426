// Makes elements. Text is only ever added as text, so nothing that a reader writes becomes markup.

type Child = Node | string | false | undefined;

export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

export function button(label: string, className: string, onclick: (event: MouseEvent) => unknown) {
  return el("button", { type: "button", className: `tk-button ${className}`, onclick }, label);
}

const shutOut = new WeakMap<Element, Element[]>();

/** While `alone`, keep the keyboard and screen readers away from all of the page but `element`. */
export function isolate(element: Element, alone: boolean): void {
  for (const other of shutOut.get(element) ?? []) other.removeAttribute("inert");
  const others = [];
  for (let inner = element; alone && inner !== document.body; inner = inner.parentElement!) {
    // What is inert already is left to whatever made it so.
    const awake = inner.parentElement!.querySelectorAll(":scope > :not([inert])");
    others.push(...[...awake].filter((other) => other !== inner));
  }
  for (const other of others) other.setAttribute("inert", "");
  shutOut.set(element, others);
}

export const sentence = (error: unknown) => (error instanceof Error ? error.message : `${error}`);
