// The strip under the game: its keys, its buttons, and on a phone a line to type in.

import { button, el } from "../dom";
import { read, write } from "../storage";
import { FIRST_STAGE, type Frame, type Send } from "./messages";

const CONTROL_WARNING = "A browser takes Ctrl+W: use the arrows, or full screen";

function keysOf(stage: number): string {
  const keys = [
    stage >= FIRST_STAGE.pad && "Arrows drive",
    stage >= FIRST_STAGE.fire && "Space fires",
    stage >= FIRST_STAGE.build && "E builds",
    "P pauses",
    "Tab leaves",
  ];
  return keys.filter(Boolean).join(" · ");
}

/** A browser makes no click of a second finger, and the first is usually on the pad. */
function gameButton(label: string, press: () => void): HTMLButtonElement {
  let finger = false;
  const element = button(label, "", ({ detail }) => (finger && detail > 0) || press());
  element.onpointerdown = ({ pointerType }) => {
    finger = pointerType === "touch";
    if (finger && !element.disabled) press();
  };
  return element;
}

export const isMuted = () => read("muted") !== null;

export class Bar {
  readonly element: HTMLElement;
  readonly line = el("input", { ariaLabel: "Type here", placeholder: "Tap here to type" });
  private readonly typing = el("form", { className: "tk-typing", hidden: true }, this.line);
  private readonly keys = el("span", { className: "tk-keys" });
  private readonly pause: HTMLButtonElement;
  private readonly full: HTMLButtonElement;
  private readonly mute = gameButton("", () => {
    write("muted", isMuted() ? null : "yes");
    this.relabel(this.mute, isMuted() ? "Unmute" : "Mute");
  });

  constructor(
    private readonly stage: number,
    send: Send,
    toggleFull: () => void,
  ) {
    const type = (code: string) => [true, false].forEach((down) => send("key", code, down, false));
    this.pause = gameButton("Pause", () => send("pause"));
    this.full = button("Full screen", "", toggleFull);
    this.line.oninput = () => send("line", this.line.value);
    this.line.enterKeyHint = "done";
    this.typing.onsubmit = (event) => {
      event.preventDefault();
      type("Enter");
    };
    const third = stage >= FIRST_STAGE.sound ? this.mute : gameButton("Grid", () => type("KeyG"));
    const parts = [this.keys, this.typing, this.pause, third, this.full];
    this.element = el("div", { className: "tk-bar" }, ...parts);
    this.follow({});
  }

  follow({ pausable, wantsText, controlPlays }: Partial<Frame>): void {
    this.pause.disabled = !pausable;
    if (!wantsText && !this.typing.hidden) this.line.value = "";
    this.typing.hidden = !wantsText;
    this.relabel(this.keys, controlPlays ? CONTROL_WARNING : keysOf(this.stage));
    this.relabel(this.mute, isMuted() ? "Unmute" : "Mute");
  }

  showFull(full: boolean): void {
    this.relabel(this.full, full ? "Leave full screen" : "Full screen");
  }

  /** This runs in every frame, and writing even the same words would lay the page out again. */
  private relabel(element: HTMLElement, label: string): void {
    if (element.textContent !== label) element.textContent = label;
  }
}
