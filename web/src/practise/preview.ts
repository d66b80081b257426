// Plays the stage on the reader's own code.

import { el, sentence } from "../dom";
import { Loop } from "../game/loop";
import { Lost, type Python } from "../python";
import { CRASHED, PATIENCE_SECONDS, passedBefore, TOO_SLOW } from "./checking";
import { listed, type Stage } from "./course";
import { workIn } from "./work";

const PRINTED_LINES = 8;

export class Preview {
  readonly element = el("div", { className: "tk-preview", hidden: true });
  private readonly whose = el("p", { className: "tk-dim" });
  private readonly printed = el("pre", { className: "tk-picture", ariaLabel: "Printed" });
  private readonly loop: Loop;

  constructor(
    private readonly python: Python,
    private readonly stage: Stage,
    private readonly again: () => void,
  ) {
    this.loop = new Loop(python, stage.number, {
      frame: ({ printed }) => printed && this.print(printed),
      failed: (error) => this.fail(error),
      seconds: PATIENCE_SECONDS,
    });
    this.element.append(this.loop.cabinet.element, this.whose, this.printed);
  }

  get isOpen(): boolean {
    return !this.element.hidden;
  }

  open(): void {
    this.element.hidden = false;
    this.loop.cabinet.show(el("p", {}, "Starting your game…"));
    this.loop.cabinet.present();
  }

  stop(): void {
    this.loop.stop();
  }

  /** Start afresh, on the code as it is now. */
  async start(): Promise<void> {
    const { number } = this.stage;
    this.printed.textContent = "";
    try {
      const own = [...(await passedBefore(this.python, number)), number];
      const earlier = Array.from({ length: number - 1 }, (_, index) => index + 1);
      const borrowed = earlier.filter((stage) => !own.includes(stage));
      const loan = ` The course's code, until yours passes its checks: ${listed(borrowed)}.`;
      this.whose.textContent = `Your own code: ${listed(own)}.${borrowed.length ? loan : ""}`;
      await this.python.call("begin_preview", [number, own, workIn()], PATIENCE_SECONDS);
      await this.loop.start();
    } catch (error) {
      this.fail(error);
    }
  }

  private print(text: string): void {
    const lines = (this.printed.textContent + text).slice(-4000).split("\n");
    this.printed.textContent = lines.slice(-PRINTED_LINES - 1).join("\n");
  }

  private fail(error: unknown): void {
    const message = error instanceof Lost ? (error.hung ? TOO_SLOW : CRASHED) : sentence(error);
    this.loop.cabinet.showTrouble(message, this.again);
  }
}
