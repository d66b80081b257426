// Every page loads this. It puts a button on each live part, and loads the rest when that is pressed.

import { button, el, sentence } from "./dom";
import { keepThePage } from "./shortcuts";
import { setVersion } from "./site";
import { read } from "./storage";

setVersion(new URL(import.meta.url).search);
keepThePage();

/** Return a button that runs `open`, and that may be pressed again if that fails. */
function opener(label: string, open: () => Promise<void>): HTMLElement {
  const note = el("p", { className: "tk-note tk-bad", role: "alert", hidden: true });
  const start = button(label, "tk-primary", async () => {
    start.disabled = true;
    try {
      await open();
    } catch (error) {
      note.textContent = `That could not be loaded. Are you online? (${sentence(error)})`;
      note.hidden = start.disabled = false;
    }
  });
  return el("div", { className: "tk-opener" }, start, note);
}

function offerPlay(place: HTMLElement, stage: number): void {
  const { full } = place.dataset;
  const label = full === undefined ? `▶ Play stage ${stage}` : "▶ Play Tanchiki";
  const offer = opener(label, async () => (await import("./game/play")).play(place, stage));
  if (document.querySelector("[data-live=practise]")) {
    const link = el("a", { className: "tk-button", href: "#practise" }, "Write it here ↓");
    link.onclick = () => document.querySelector<HTMLElement>(".tk-invitation button")?.click();
    offer.firstChild!.after(link);
  }
  place.classList.add("tk-poster");
  place.append(offer);
}

function offerPractise(place: HTMLElement, stage: number): void {
  const progress = read(`progress/${stage}`);
  const open = async () => (await import("./practise/bench")).practise(place, stage);
  const pitch = "An editor, the real checks and your own game, with nothing to install.";
  place.id = "practise";
  place.append(
    el(
      "div",
      { className: "tk-invitation" },
      el("div", {}, el("strong", {}, "Write this stage here"), el("p", {}, progress ?? pitch)),
      opener(progress ? "Carry on" : "Open the editor", open),
    ),
  );
}

for (const place of document.querySelectorAll<HTMLElement>("[data-live]")) {
  const offer = place.dataset.live === "play" ? offerPlay : offerPractise;
  place.classList.add("tk");
  offer(place, Number(place.dataset.stage));
}
