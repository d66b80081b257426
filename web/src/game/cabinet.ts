// What a game is played in: the canvas, the touch controls and a bar of buttons.

import { button, el, fill } from "../dom";
import { prose } from "../prose";
import { Gamepads, watchKeys, watchPointer } from "./input";
import type { GameEvent, Send } from "./messages";
import { Speaker } from "./speaker";
import { touchControls } from "./touch";

const FIRST_STAGE_WITH_SOUND = 13;
/** More pixels than this across would cost time, and look no sharper. */
const MOST_PIXELS = 2304;

export class Cabinet {
  readonly canvas = el("canvas");
  readonly speaker = new Speaker();
  readonly element: HTMLElement;
  /** Whether any of it can be seen. */
  onScreen = true;
  /** Whether the canvas gets all the pixels of a high-resolution display. */
  dense = true;

  private readonly cover = el("div", { className: "tk-cover", role: "status" });
  private readonly screen = el("div", {
    className: "tk-screen",
    tabIndex: 0,
    role: "application",
    ariaLabel: "The game. Arrows drive, Space fires, P pauses. Tab leaves the game.",
  });
  private readonly fullButton = button("Full screen", "", () => this.setFull(!this.full));
  private readonly gamepads = new Gamepads();
  private events: GameEvent[] = [];
  readonly send: Send = (...event) => this.events.push(event);

  /** `left` is called when the game can no longer be seen, and so gets no more frames. */
  constructor(stage: number, left: () => void) {
    const { screen, send } = this;
    const cue = el("span", { className: "tk-cue" }, "Click or tap to play");
    screen.append(this.canvas, cue, this.cover);
    const parts = [screen, ...touchControls(stage, send), this.bar(stage)];
    this.element = el("div", { className: "tk-cabinet" }, ...parts);

    watchKeys(screen, send);
    watchPointer(this.canvas, send);
    screen.onfocus = () => send("focus", true);
    screen.onblur = () => send("focus", false);
    this.element.onpointerdown = () => this.focus();
    this.element.onmousedown = (event) => event.preventDefault(); // The game keeps the keyboard.
    for (const type of ["keydown", "pointerup"]) {
      this.element.addEventListener(type, () => this.speaker.wake(), { capture: true });
    }
    this.element.onfullscreenchange = () => document.fullscreenElement || this.setFull(false);

    const leave = () => {
      screen.blur();
      this.speaker.hush();
      left();
    };
    document.addEventListener("visibilitychange", () => document.hidden && leave());
    new IntersectionObserver((entries) => {
      const wasOnScreen = this.onScreen;
      this.onScreen = entries.at(-1)!.isIntersecting;
      if (wasOnScreen && !this.onScreen) leave();
    }).observe(screen);
  }

  private focus(): void {
    this.screen.focus({ preventScroll: true });
  }

  /** Bring it into view, with the keyboard. */
  present(): void {
    this.element.scrollIntoView({ block: "nearest" });
    this.focus();
  }

  /** Return what has happened since the last call. */
  takeEvents(): GameEvent[] {
    if (document.activeElement === this.screen) this.gamepads.poll(this.send);
    return this.events.splice(0);
  }

  /** The size that gives the canvas one pixel for each of the display's. */
  get size(): [number, number] {
    const { width, height } = this.screen.getBoundingClientRect();
    const density = Math.min(this.dense ? devicePixelRatio : 1, MOST_PIXELS / (width || 1));
    return [Math.max(1, Math.round(width * density)), Math.max(1, Math.round(height * density))];
  }

  /** Cover the picture with something, or with nothing uncover it. */
  show(...content: Node[]): void {
    fill(this.cover, ...content);
  }

  showTrouble(message: string, again: () => void): void {
    this.show(el("div", {}, ...prose(message), button("Start again", "tk-primary", again)));
  }

  get full(): boolean {
    return this.element.classList.contains("tk-full");
  }

  /** Fill the window, and the whole display too where the browser allows that. */
  setFull(full: boolean): void {
    if (full === this.full) return;
    this.element.classList.toggle("tk-full", full);
    this.fullButton.textContent = full ? "Leave full screen" : "Full screen";
    this.send("fullScreen", full);
    if (full) this.element.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  }

  private bar(stage: number): HTMLElement {
    const tap = (name: string) => [true, false].forEach((down) => this.send("button", name, down));
    const type = (code: string) => [true, false].forEach((d) => this.send("key", code, d, false));
    const mute = button("Mute", "", () => {
      this.speaker.muted = !this.speaker.muted;
      mute.textContent = this.speaker.muted ? "Unmute" : "Mute";
    });
    return el(
      "div",
      { className: "tk-bar" },
      el("span", { className: "tk-keys" }, "Tab leaves the game"),
      button("Pause", "", () => tap("pause")),
      stage >= FIRST_STAGE_WITH_SOUND ? mute : button("Grid", "", () => type("KeyG")),
      this.fullButton,
    );
  }
}
