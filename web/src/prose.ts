// Shows the course's messages as the terminal does.

import { el, fill } from "./dom";

/** Return paragraphs with `names` as code. Lines that start with a space are pictures: never wrap. */
export function prose(message: string): HTMLElement[] {
  const blocks = message.match(/^ .*(\n+ .*)*|^[^ \n].*/gm) ?? [];
  return blocks.map((block) => (block.startsWith(" ") ? drawing(block) : paragraph(block)));
}

function paragraph(text: string): HTMLElement {
  const parts = text.split(/`([^`]+)`/);
  return el("p", {}, ...parts.map((part, index) => (index % 2 ? el("code", {}, part) : part)));
}

/** It takes the focus, so that a wide one can be scrolled by keys. */
export const picture = (...parts: (Node | string)[]) =>
  el("pre", { className: "tk-picture", tabIndex: 0 }, ...parts);

function drawing(text: string): HTMLElement {
  const parts = text.replace(/^ {1,2}/gm, "").split(/\b(expected|yours)(?= {2}|$)/m);
  const colour = (word: string) => (word === "expected" ? "tk-good" : "tk-bad");
  const marked = (part: string, index: number) =>
    index % 2 ? el("span", { className: colour(part) }, part) : part;
  return picture(...parts.map(marked));
}

/** A line for news or trouble, which takes no room while there is none. */
export class Note {
  readonly element = el("div", { className: "tk-note", role: "status" });
  private said = "";

  /** An answer to something that the reader has just done should be brought `inSight`. */
  constructor(private readonly inSight = false) {}

  say(message: string, bad = false): void {
    if (message === this.said) return; // A screen reader would read it out again.
    this.said = message;
    this.element.classList.toggle("tk-trouble", bad);
    fill(this.element, ...prose(message));
    if (message && this.inSight) this.element.scrollIntoView({ block: "nearest" });
  }

  dropTrouble(): void {
    if (this.element.classList.contains("tk-trouble")) this.say("");
  }
}
