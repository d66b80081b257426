// The home page's welcome to a reader who has begun: where she is, and the way back in.

import { button, el, fill } from "../dom";
import { Note } from "../prose";
import { heading, lessonOf, NOT_LOADED, outline, unitNamed } from "../site";
import { read, watch } from "../storage";
import { meter } from "./links";
import { standingOf, summary, unfinishedFrom } from "./standing";

export function showOnHome(place: HTMLElement): void {
  const { units } = outline();
  const welcome = [...place.children] as HTMLElement[];
  const [words, note] = [el("p"), new Note()];
  const meters = el("div", { className: "tk-meters" });
  const next = el("a", { className: "md-button md-button--primary" });
  const save = button("Download my work", "md-button", () =>
    import("../practise/submission")
      .then(async ({ downloadWork }) => note.say(await downloadWork()))
      .catch(() => note.say(`The starters ${NOT_LOADED}`, true)),
  );
  const actions = el("p", {}, next, " ", save);
  const panel = el("div", { className: "tk tk-progress" }, words, meters, actions, note.element);
  place.append(panel);

  watch(() => {
    const all = units.map((unit) => ({ unit, standing: standingOf(unit) }));
    const begun = all.filter(({ standing }) => standing.state !== "new");
    panel.hidden = begun.length === 0;
    for (const part of welcome) part.hidden = !panel.hidden;
    if (panel.hidden) return;

    const count = (state: string) => all.filter(({ standing }) => standing.state === state).length;
    const points = all.reduce((sum, { standing }) => sum + standing.points, 0);
    const most = units.reduce((sum, unit) => sum + unit.points, 0);
    const score = `${count("done")} of ${units.length} done · ${points}/${most} points`;
    fill(
      words,
      el("strong", {}, "Your progress: "),
      count("changed") ? "checking your work…" : score,
    );
    const title = (each: (typeof all)[0]) =>
      `${heading(each.unit)}. ${summary(each.unit, each.standing)}`;
    fill(meters, ...all.map((e) => Object.assign(meter(e.unit, e.standing), { title: title(e) })));

    const unit = unfinishedFrom(unitNamed(read("latest") ?? "") ?? begun.at(-1)!.unit);
    next.href = unit ? lessonOf(unit) : "play/";
    next.textContent = unit ? `Continue with ${unit.label}` : "All done: go and play";
  });
}
