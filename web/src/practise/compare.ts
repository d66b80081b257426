// A task that has passed, beside the course's answer to it.

import { button, el, fill, sentence } from "../dom";
import { picture, prose } from "../prose";

export type Comparison = [yours: string, reference: string, why: string];

export function comparisonOf(ask: () => Promise<Comparison>): HTMLElement {
  const element = el("div", { className: "tk-hints" }, button("Compare with the course's", "", show));

  async function show(): Promise<void> {
    try {
      const [yours, reference, why] = await ask();
      const note = el("div", { className: "tk-hint" }, el("b", {}, "Why it is written like this"), ...prose(why));
      fill(element, el("b", {}, "Yours"), picture(yours), el("b", {}, "The course's"), picture(reference), note);
    } catch (error) {
      fill(element, ...prose(sentence(error)));
    }
    element.scrollIntoView({ block: "nearest" });
  }
  return element;
}
