// Where the editor is: beside the lesson on a wide screen, within it on a narrow one, or alone.

import { button, el, isolate } from "../dom";
import { WIDE } from "../reading/lesson";
import { write } from "../storage";

/** Make a change to the page's layout without moving the words that are being read. */
function holdingPlace(change: () => void): void {
  const blocks = [...document.querySelectorAll(".md-content__inner > :not(.tk-frame)")];
  const reading = blocks.find((block) => block.getBoundingClientRect().top > innerHeight / 5);
  const top = () => reading?.getBoundingClientRect().top ?? 0;
  const before = top();
  change();
  if (scrollY > 0) scrollBy(0, top() - before);
}

export class Frame {
  readonly element = el("div", { className: "tk tk-frame", hidden: true });
  private readonly expander = button("Expand", "", () => this.expand(!this.expanded));
  private readonly closer = button("Close", "", () => this.close());
  readonly buttons = el("div", { className: "tk-row" }, this.expander, this.closer);
  private opener: Element | null = null;

  constructor(private readonly closed: () => void) {}

  get isOpen(): boolean {
    return !this.element.hidden;
  }

  private get expanded(): boolean {
    return this.element.classList.contains("tk-expanded");
  }

  /** In the page's own order it comes after `near`, which is also where Tab goes on from. */
  open(near: Element): void {
    this.opener = document.activeElement;
    holdingPlace(() => {
      if (near.nextElementSibling !== this.element) near.after(this.element);
      this.element.hidden = false;
      document.body.classList.add("tk-writing-code");
    });
    if (WIDE.matches) write("beside", "yes");
    else this.element.scrollIntoView({ block: "start" });
  }

  /** Show a part of the lesson. */
  turnTo(part: Element): void {
    this.expand(false);
    part.scrollIntoView({ block: WIDE.matches ? "center" : "start" });
  }

  private close(): void {
    holdingPlace(() => {
      this.element.hidden = true;
      document.body.classList.remove("tk-writing-code");
    });
    write("beside", null);
    if (this.opener instanceof HTMLElement) this.opener.focus({ preventScroll: WIDE.matches });
    this.closed();
  }

  private expand(alone: boolean): void {
    this.element.classList.toggle("tk-expanded", alone);
    this.expander.textContent = alone ? "Back to the lesson" : "Expand";
    this.closer.hidden = alone;
    isolate(this.element, alone);
  }
}
