// Asks Python for a frame each time the display wants one, and shows it.

import type { Python } from "../python";
import { download } from "../site";
import { Cabinet } from "./cabinet";
import { Images } from "./images";
import { decodePictures, type Pictures } from "./media";
import type { Frame, GameEvent } from "./messages";
import { Painter } from "./painter";

const IDLE_MILLISECONDS = 250;

export interface Listener {
  frame(frame: Frame): void;
  failed(error: unknown): void;
  /** How long a frame may take before Python is ended. */
  seconds?: number;
}

export class Loop {
  readonly cabinet: Cabinet;
  private atlas?: ImageBitmap;
  private painter?: Painter;
  private size = "";
  /** Counts the stops, so that a frame which was asked for before one is not shown after it. */
  private run = 0;
  private running = false;
  private waiting = false;
  /** When the display wanted a frame while Python was still busy with the one before. */
  private missed = 0;
  private lastTime = 0;
  private lastInput = -Infinity;
  private last?: Frame;

  constructor(
    private readonly python: Python,
    stage: number,
    private readonly listener: Listener,
  ) {
    // A hidden page gets no animation frames, and the game has to hear that it should pause.
    this.cabinet = new Cabinet(stage, () => this.running && this.step(performance.now(), true));
    this.cabinet.canvas.addEventListener("contextrestored", () => (this.size = ""));
  }

  /** Begin to show the game that Python has just started. */
  async start(): Promise<void> {
    this.atlas ??= await createImageBitmap(await (await download("atlas.png")).blob());
    this.stop();
    const run = this.run;
    this.running = this.cabinet.dense = true;
    this.size = "";
    this.last = undefined;
    this.cabinet.takeEvents();
    const onFrame = (time: number) => {
      if (run !== this.run) return;
      requestAnimationFrame(onFrame);
      if (this.waiting) this.missed = time;
      else if (this.cabinet.onScreen) this.step(time);
    };
    requestAnimationFrame(onFrame);
  }

  stop(): void {
    this.run += 1;
    this.running = this.waiting = false;
    this.cabinet.speaker.hush();
  }

  private async step(time: number, unseen = false): Promise<void> {
    const events: GameEvent[] = this.cabinet.takeEvents();
    if (events.some(([kind]) => kind !== "focus" && kind !== "touch")) this.lastInput = time;
    const size = this.cabinet.size;
    const resized = size.join() !== this.size;
    if (resized) events.unshift(["size", ...size], ["touch", this.cabinet.touch]);
    const resting = this.last?.idle ?? true;
    if (resting && !events.length && time - this.lastTime < IDLE_MILLISECONDS) return;

    const seconds = resting || unseen ? 0 : Math.max(0, time - this.lastTime) / 1000;
    const run = this.run;
    this.lastTime = time;
    this.size = size.join();
    this.waiting = true;
    this.missed = 0;
    try {
      const frame = await this.python.call<Frame>("frame", [seconds, events], this.listener.seconds);
      this.listener.frame(frame);
      const pictures = resized && (await decodePictures(frame.media!));
      if (run !== this.run) return;
      if (pictures) this.resize(size, frame, pictures);
      this.show(frame);
      this.waiting = false;
      // Waiting for the display's next turn would halve the rate on a slow computer.
      if (this.missed && this.cabinet.onScreen) this.step(this.missed);
    } catch (error) {
      if (run !== this.run) return;
      this.stop();
      this.listener.failed(error);
    }
  }

  private resize([width, height]: [number, number], { fit, media }: Frame, pictures: Pictures): void {
    const canvas = Object.assign(this.cabinet.canvas, { width, height });
    const images = new Images(this.atlas!, fit[0], pictures);
    this.painter = new Painter(canvas.getContext("2d")!, fit, images);
    this.cabinet.speaker.use(media!.sounds);
    this.cabinet.show();
    // Until `fit_window` is written nothing is magnified, which a phone's pixels would make tiny.
    if (fit.join() === "1,0,0") this.cabinet.dense = false;
  }

  private show(frame: Frame): void {
    const { cabinet, last } = this;
    this.painter!.paint(frame.strokes);
    cabinet.follow(frame);
    // Follow the game's own option when it is changed, but not when it is loaded with the saves.
    if (last && frame.fullScreen !== last.fullScreen) {
      if (performance.now() - this.lastInput < 1000) cabinet.setFull(frame.fullScreen);
      else cabinet.send("fullScreen", cabinet.full);
    }
    if (frame.refit) this.size = "";
    this.last = frame;
  }
}
