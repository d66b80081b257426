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

/** While `alone`, keep the keyboard and screen readers away from all of the page but `element`. */
export function isolate(element: Element, alone: boolean): void {
  for (let inner = element; inner !== document.body; inner = inner.parentElement!) {
    for (const other of inner.parentElement!.children) {
      if (other !== inner) other.toggleAttribute("inert", alone);
    }
  }
}

export const sentence = (error: unknown) => (error instanceof Error ? error.message : `${error}`);
