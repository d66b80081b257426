// The theme turns the page on P and N, which are the very keys that a lesson says to press.

const PAGE_TURNERS = /^[pn,.]$/i;

export const isTyping = ({ target }: Event) =>
  target instanceof HTMLElement && (target.isContentEditable || target.matches("input, textarea"));

export function keepThePage(): void {
  // The theme listens on the window, which is the next stop after the document.
  document.addEventListener("keydown", (event) => {
    if (PAGE_TURNERS.test(event.key) && !isTyping(event)) event.stopPropagation();
  });
}
