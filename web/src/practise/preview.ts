// Plays the stage on the reader's own code.

import { button, el, sentence } from "../dom";
import { Loop } from "../game/loop";
import { stageOf } from "../game/messages";
import { standingOf } from "../progress/standing";
import { workIn } from "../progress/work";
import { picture } from "../prose";
import { Lost, type Python } from "../python";
import type { UnitOutline } from "../site";
import { checkIfChanged, earlierThan, PATIENCE_SECONDS, whyLost } from "./checking";
import { listed, type Unit } from "./course";

const PRINTED_LINES = 8;

export class Preview {
  readonly element = el("div", { className: "tk-preview", hidden: true });
  private readonly whose = el("p", { className: "tk-dim" });
  private readonly printed = picture();
  private readonly loop: Loop;

  constructor(
    private readonly python: Python,
    private readonly unit: Unit,
    private readonly again: () => void,
  ) {
    this.loop = new Loop(python, stageOf(unit), {
      frame: ({ printed }) => printed && this.print(printed),
      failed: (error) => this.fail(error),
      seconds: PATIENCE_SECONDS,
    });
    const close = button("Close the game", "", () => this.close());
    const top = el("div", { className: "tk-row" }, el("strong", {}, "Your game"), close);
    this.element.append(top, this.loop.cabinet.element, this.whose, this.printed);
  }

  get isOpen(): boolean {
    return !this.element.hidden;
  }

  open(): void {
    this.element.hidden = false;
    this.loop.cabinet.show(el("p", {}, "Starting your game…"));
    this.loop.cabinet.present();
  }

  close(): void {
    this.stop();
    this.element.hidden = true;
  }

  stop(): void {
    this.loop.stop();
  }

  /** Start afresh, on the code as it is now. */
  async start(): Promise<void> {
    const { python, unit } = this;
    const earlier = earlierThan(unit);
    this.printed.textContent = "";
    try {
      await checkIfChanged(python, earlier);
      const borrowed = earlier.filter((each) => standingOf(each).passed < each.tasks.length);
      const own = [...earlier.filter((each) => !borrowed.includes(each)), unit];
      this.whose.textContent = `Your own code: ${listed(own)}.`;
      this.mention("The course's code, until yours passes its checks", borrowed);
      await python.call("prepare_game", [unit.name]);
      const args = [unit.name, own.map(({ name }) => name), workIn()];
      const miswired = await python.call<string[]>("begin_preview", args, PATIENCE_SECONDS);
      this.mention(
        "The course's wiring.py, until yours runs",
        own.filter((u) => miswired.includes(u.name)),
      );
      if (this.isOpen) await this.loop.start();
    } catch (error) {
      this.fail(error);
    }
  }

  private mention(what: string, units: UnitOutline[]): void {
    if (units.length) this.whose.append(` ${what}: ${listed(units)}.`);
  }

  private print(text: string): void {
    const lines = (this.printed.textContent + text).slice(-4000).split("\n");
    this.printed.textContent = lines.slice(-PRINTED_LINES - 1).join("\n");
  }

  private fail(error: unknown): void {
    const message = error instanceof Lost ? whyLost(error) : sentence(error);
    this.loop.cabinet.showTrouble(message, this.again);
  }
}
