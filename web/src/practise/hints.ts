// A task's hints, given out one at a time. How many have been seen is shared with other tabs.

import { button, el } from "../dom";
import { prose } from "../prose";
import { read, write } from "../storage";
import type { Task } from "./course";

export function hintsFor({ name, hints }: Task) {
  const seen = () => Math.min(Number(read(`hints/${name}`)) || 0, hints.length);
  const shown = el("div");
  const more = button("", "", () => {
    write(`hints/${name}`, `${Math.min(seen() + 1, hints.length)}`);
    refresh();
    element.scrollIntoView({ block: "nearest" });
  });
  const element = el("div", { className: "tk-hints" }, shown, more);

  function refresh(): void {
    for (let index = shown.children.length; index < seen(); index++) {
      const title = el("b", {}, `Hint ${index + 1} of ${hints.length}`);
      shown.append(el("div", { className: "tk-hint" }, title, ...prose(hints[index]!)));
    }
    while (shown.children.length > seen()) shown.lastChild!.remove();
    const label = seen() ? "Another hint" : "Show a hint";
    if (more.textContent !== label) more.textContent = label;
    more.hidden = seen() === hints.length;
  }
  refresh();
  return { element, refresh };
}
