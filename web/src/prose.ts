// Shows the course's messages as the terminal does.

import { el, fill } from "./dom";

/** Return paragraphs with `names` as code. Lines that start with a space are pictures: never wrap. */
export function prose(message: string): HTMLElement[] {
  const blocks = message.match(/^ .*(\n+ .*)*|^[^ \n].*/gm) ?? [];
  return blocks.map((block) => (block.startsWith(" ") ? picture(block) : paragraph(block)));
}

function paragraph(text: string): HTMLElement {
  const parts = text.split(/`([^`]+)`/);
  return el("p", {}, ...parts.map((part, index) => (index % 2 ? el("code", {}, part) : part)));
}

function picture(text: string): HTMLElement {
  const parts = text.replace(/^ {1,2}/gm, "").split(/\b(expected|yours)(?= {2}|$)/m);
  const colour = (word: string) => (word === "expected" ? "tk-good" : "tk-bad");
  const marked = (part: string, index: number) =>
    index % 2 ? el("span", { className: colour(part) }, part) : part;
  return el("pre", { className: "tk-picture" }, ...parts.map(marked));
}

/** A line for news or trouble, which takes no room while there is none. */
export class Note {
  readonly element = el("div", { className: "tk-note", role: "status" });
  private said = "";

  say(message: string, bad = false): void {
    if (message === this.said) return; // A screen reader would read it out again.
    this.said = message;
    this.element.classList.toggle("tk-trouble", bad);
    fill(this.element, ...prose(message));
  }
}
