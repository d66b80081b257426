// Marks each lesson in the menu, and each card on the home page, with how far it has got.

import { el, fill } from "../dom";
import { lessonOf, outline, type UnitOutline } from "../site";
import { watch } from "../storage";
import { type Standing, standingOf, summary } from "./standing";

export function meter(unit: UnitOutline, { state, points }: Standing): HTMLElement {
  const bar = el("span", { className: "tk-meter" });
  bar.dataset.state = state;
  bar.style.setProperty("--share", `${(100 * points) / unit.points}%`);
  return bar;
}

function markInMenu(mark: HTMLElement, unit: UnitOutline, standing: Standing): void {
  const short = {
    new: "",
    changed: "…",
    going: `${standing.passed}/${unit.tasks.length}`,
    done: "✓",
  };
  mark.textContent = short[standing.state];
  mark.role = "img";
  mark.title = mark.ariaLabel = summary(unit, standing);
}

function markOnCard(mark: HTMLElement, unit: UnitOutline, standing: Standing): void {
  const words =
    standing.state === "done" ? `✓ Done · ${unit.points} points` : summary(unit, standing);
  fill(mark, meter(unit, standing), words);
}

/** Return whether this page has any such link. */
export function markLinks(): boolean {
  const links = document.querySelectorAll<HTMLAnchorElement>("a.md-nav__link, .stages a");
  const marks = [...links].flatMap((link) => {
    const unit = outline().units.find((each) => lessonOf(each) === link.href);
    if (!unit) return [];
    const card = link.closest(".stages li");
    const mark = el("span", { className: "tk-mark" });
    (card ?? link).append(mark);
    return [{ unit, mark, show: card ? markOnCard : markInMenu }];
  });
  watch(() => {
    for (const { unit, mark, show } of marks) {
      const standing = standingOf(unit);
      mark.hidden = standing.state === "new";
      mark.dataset.state = standing.state;
      show(mark, unit, standing);
    }
  });
  return marks.length > 0;
}
