// The buttons on a lesson's page that start its game and open its editor.

import { button, el, fill } from "../dom";
import { linkedCode } from "../game/links";
import { editorsPython } from "../practise/checking";
import { LOOKS, onward, standingOf, summary, takeOver } from "../progress/standing";
import { Note } from "../prose";
import { NOT_LOADED, type UnitOutline } from "../site";
import { read, watch } from "../storage";

/** The same as in `bench.css`. */
export const WIDE = matchMedia("(min-width: 1000px) and (min-height: 560px)");

const PITCH = "An editor, the real checks and your own game, with nothing to install.";

/** Return a button that runs `open`, and that may be pressed again if that fails. */
function opener(label: string, className: string, open: () => Promise<void>): HTMLElement {
  const note = new Note();
  const start = button(label, className, async () => {
    note.say("");
    start.ariaBusy = "true";
    await open().catch((error) => {
      console.error(error);
      note.say(`That ${NOT_LOADED}`, true);
    });
    start.ariaBusy = null;
  });
  return el("div", { className: "tk-opener" }, start, note.element);
}

export function offerPlay(place: HTMLElement, unit: UnitOutline): void {
  const label = `▶ Play ${place.dataset.full === undefined ? unit.label : "Tanchiki"}`;
  const offer = opener(label, "tk-primary", async () => {
    const { play } = await import("../game/play");
    if (offer.isConnected) await play(place, unit);
  });
  place.classList.add("tk-poster");
  place.append(offer);
  const followLink = () => linkedCode() && offer.isConnected && offer.querySelector("button")!.click();
  addEventListener("hashchange", followLink);
  followLink();
}

/** Python takes longest, so it starts while the editor is still on its way. */
function loadBench(unit: UnitOutline) {
  takeOver(unit);
  // If this fails, the editor tries again, and says so if that fails too.
  editorsPython.call("prepare", [unit.name]).catch(console.warn);
  return import("../practise/bench");
}

export function offerPractise(place: HTMLElement, unit: UnitOutline): void {
  const open = (near?: Element, task?: string) => async () =>
    (await loadBench(unit)).openBench(unit, near, task);
  const [state, next] = [el("p"), el("span")];
  const words = el("div", {}, el("strong", {}, "Write it here"), state);
  const start = opener("Open the editor", "tk-primary", open(place));
  const actions = el("div", { className: "tk-row" }, start, next);
  place.id = "practise";
  place.append(el("div", { className: "tk-invitation" }, words, actions));

  const atTop = el("p");
  const top = el("div", { className: "tk tk-start" }, atTop, opener("Write the code", "", open()));
  (document.querySelector(".facts") ?? document.querySelector("h1"))?.after(top);

  const marks = [...document.querySelectorAll<HTMLElement>("[data-task]")].map((card) => {
    const name = card.dataset.task!;
    const mark = el("span");
    const write = opener("Write it", "", open(card, name));
    write.firstElementChild!.ariaLabel = `Write it: ${name}`;
    card.append(el("div", { className: "tk tk-task" }, mark, write));
    return { name, mark };
  });

  watch(() => {
    const standing = standingOf(unit);
    const line = standing.state === "new" && !unit.pack ? PITCH : summary(unit, standing);
    state.textContent = atTop.textContent = line;
    top.dataset.state = standing.state;
    fill(next, standing.state === "done" && onward(unit));
    if (standing.state === "done") atTop.append(" ", onward(unit));
    for (const { name, mark } of marks) {
      const status = standing.verdicts.find((verdict) => verdict.name === name)?.status ?? "todo";
      mark.className = `tk-${status}`;
      mark.textContent = status === "todo" ? "" : LOOKS[status].join(" ");
    }
  });

  if (WIDE.matches && read("beside")) {
    loadBench(unit)
      .then(({ reopenBench }) => reopenBench(unit))
      .catch(console.error);
  }
}
