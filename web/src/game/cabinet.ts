// What a game is played in: the canvas, the touch controls and a bar of buttons.

import { button, el, fill, isolate } from "../dom";
import { prose } from "../prose";
import { Bar, isMuted } from "./bar";
import { Gamepads, watchKeys, watchPointer, watchStrayKeys } from "./input";
import { copyLink } from "./links";
import type { Frame, GameEvent, Send } from "./messages";
import { SILENCE, Speaker } from "./speaker";
import { touchControls } from "./touch";

const GAME = { width: 288, height: 216 };
/** More pixels than this across would cost time, and look no sharper. */
const MOST_PIXELS = 2304;

/** In full screen, Chromium lets a page have even the keys that close and open tabs. */
type KeyboardLock = { keyboard?: { lock(codes: string[]): Promise<void> } };

export class Cabinet {
  readonly canvas = el("canvas");
  readonly speaker = new Speaker();
  readonly element: HTMLElement;
  /** Whether any of it can be seen. */
  onScreen = true;
  /** Whether the canvas gets all the pixels of a high-resolution display. */
  dense = true;
  /** Whether it was last worked by a finger, and not by keys. */
  touch = matchMedia("(pointer: coarse)").matches;

  private readonly cover = el("div", { className: "tk-cover", role: "status" });
  private readonly screen = el("div", {
    className: "tk-screen",
    tabIndex: 0,
    role: "application",
    ariaLabel: "The game. Arrows drive, Space fires, P pauses. Tab leaves the game.",
  });
  private readonly bar: Bar;
  private latest: Partial<Frame> = {};
  private readonly gamepads = new Gamepads();
  private events: GameEvent[] = [];
  readonly send: Send = (...event) => this.events.push(event);

  /** `left` is called when the game can no longer be seen, and so gets no more frames. */
  constructor(stage: number, left: () => void) {
    const { screen, send } = this;
    const cue = el("span", { className: "tk-cue" }, "Click or tap to play");
    screen.append(this.canvas, cue, this.cover);
    this.bar = new Bar(stage, send, () => this.setFull(!this.full));
    const parts = [screen, ...touchControls(stage, send), this.bar.element];
    this.element = el("div", { className: "tk-cabinet" }, ...parts);

    watchKeys(screen, send, () => this.latest);
    watchPointer(this.canvas, screen, send, () => this.latest);
    watchStrayKeys(
      () => this.inSight,
      send,
      () => this.focus(),
    );
    screen.onfocus = () => send("focus", true);
    screen.onblur = () => send("focus", false);
    screen.addEventListener("keydown", () => this.setTouch(false));
    this.element.onpointerdown = ({ target, pointerType }) => {
      this.setTouch(pointerType === "touch");
      if (target !== this.bar.line) this.focus();
    };
    // The game keeps the keyboard.
    this.element.onmousedown = (event) => event.target === this.bar.line || event.preventDefault();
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

  /** Whether it is on the screen, and nothing lies over it. */
  private get inSight(): boolean {
    const { x, width, top, bottom } = this.screen.getBoundingClientRect();
    const middle = (Math.max(top, 0) + Math.min(bottom, innerHeight)) / 2;
    return this.screen.contains(document.elementFromPoint(x + width / 2, middle));
  }

  private setTouch(touch: boolean): void {
    if (touch !== this.touch) this.send("touch", (this.touch = touch));
  }

  /** Play a frame's sounds, and offer the controls that it has a use for. */
  follow(frame: Frame): void {
    this.latest = frame;
    if (frame.levelCode) copyLink(frame.levelCode);
    this.speaker.play(frame.cues, isMuted() ? 0 : frame.volume);
    this.speaker.sustain(isMuted() ? SILENCE : frame.ambience, frame.musicVolume);
    if (!frame.wantsText && document.activeElement === this.bar.line) this.focus();
    this.bar.follow({ ...frame, wantsText: frame.wantsText && this.touch });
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
    // The game is never drawn smaller than it is, so in less room the browser has to shrink it.
    const scale = Math.max(density, GAME.width / (width || 1), GAME.height / (height || 1));
    return [Math.max(1, Math.round(width * scale)), Math.max(1, Math.round(height * scale))];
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
    this.bar.showFull(full);
    isolate(this.element, full);
    this.send("fullScreen", full);
    if (full) (navigator as KeyboardLock).keyboard?.lock(["KeyW", "KeyT", "KeyN"]).catch(() => {});
    if (full) this.element.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  }
}
