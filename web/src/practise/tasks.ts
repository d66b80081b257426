// The list of tasks with their verdicts, and all that is known about the chosen one.

import { button, el, fill } from "../dom";
import { LOOKS, lastCheck, onward, signature, standingOf, summary, unfinishedFrom } from "../progress/standing";
import { picture, prose } from "../prose";
import { type Comparison, comparisonOf } from "./compare";
import { browserTasks, type Status, type Task, type Unit, type Verdict } from "./course";
import { hintsFor } from "./hints";

const NEEDS_DESKTOP =
  "This task uses pygame, which needs the desktop. It is not checked here and holds nothing " +
  "back: in Preview, the page does its job. What you write is kept, and is in your zip.";
const NEEDS_FILES = "This task needs a picture or a sound, which only the desktop can add. It holds nothing back.";
const UNCHECKED = "Its docstring says what it must do. Write its body, and then press Check.";
const MISWIRED = "Your wiring.py does not run, so Preview uses the course's. It costs no points.";

interface Ways {
  edit(task: Task, line?: number | null): void;
  read(task: Task): void;
  restore(file: string): void;
  compare(task: Task): Promise<Comparison>;
}

export class Tasks {
  readonly score = el("span", { className: "tk-score" });
  readonly list = el("div", { className: "tk-tasks", role: "group", ariaLabel: "Tasks" });
  readonly details = el("div", { className: "tk-details", ariaLive: "polite" });
  chosen: Task;
  /** Those of the last check, which stay in sight while the reader mends the code. */
  private verdicts: Verdict[];
  private lastPassed: string[];
  private won: string[] = [];
  private shown = "";
  private hints?: ReturnType<typeof hintsFor>;

  constructor(
    private readonly unit: Unit,
    private readonly ways: Ways,
  ) {
    this.verdicts = lastCheck(unit)?.verdicts ?? [];
    this.lastPassed = this.passed;
    this.chosen = this.next() ?? browserTasks(unit)[0]!;
  }

  /** Show a new check. The editor stays as it is, since the reader may be typing in it. */
  checked(): void {
    this.verdicts = lastCheck(this.unit)!.verdicts;
    this.won = this.passed.filter((name) => !this.lastPassed.includes(name));
    this.lastPassed = this.passed;
    const wrong = (task: Task) => /failed|error|timeout/.test(this.statusOf(task));
    const old = this.chosen;
    if (!wrong(old)) this.chosen = this.unit.allTasks.find(wrong) ?? this.next() ?? old;
    this.refresh();
  }

  choose(task: Task): void {
    this.chosen = task;
    this.won = [];
    this.refresh();
  }

  reveal(): void {
    this.details.firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  refresh(): void {
    const [standing, check] = [standingOf(this.unit), lastCheck(this.unit)];
    const fresh = check?.of === signature(this.unit);
    this.verdicts = fresh || standing.state === "changed" ? (check?.verdicts ?? []) : [];
    this.score.textContent = summary(this.unit, standing);
    this.hints?.refresh();
    // Drawing it again at each keystroke would have a screen reader say it all again.
    const next = standing.state === "done" && unfinishedFrom(this.unit);
    const showing = JSON.stringify([this.verdicts, check?.wiring, fresh, this.chosen, this.won, next]);
    if (this.shown === (this.shown = showing)) return;
    this.list.classList.toggle("tk-old", !fresh);
    fill(this.list, ...this.unit.allTasks.map((task) => this.chip(task)));
    const wiring = fresh && check.wiring ? this.wiringTrouble(check.wiring) : undefined;
    fill(this.details, wiring, fresh && this.news(standing.state === "done"), ...this.about(this.chosen));
  }

  private get passed(): string[] {
    return this.verdicts.filter(({ status }) => status === "passed").map(({ name }) => name);
  }

  private next(): Task | undefined {
    const left = browserTasks(this.unit).filter((task) => this.statusOf(task) !== "passed");
    return left.find((task) => this.statusOf(task) !== "waiting") ?? left[0];
  }

  private verdictOn(task: Task): Verdict | undefined {
    return this.verdicts.find((verdict) => verdict.name === task.name);
  }

  private statusOf(task: Task): Status | "desktop" {
    return task.desktop ? "desktop" : (this.verdictOn(task)?.status ?? "todo");
  }

  private chip(task: Task): HTMLElement {
    const status = this.statusOf(task);
    const [mark, word] = LOOKS[status];
    const chip = button("", `tk-chip tk-${status}`, () => {
      this.choose(task);
      this.ways.edit(task);
    });
    fill(chip, el("b", {}, mark), task.name, task.desktop && el("small", {}, "desktop"));
    chip.ariaLabel = `${task.name}: ${word}`;
    chip.ariaCurrent = `${task === this.chosen}`;
    return chip;
  }

  private news(done: boolean): HTMLElement | false {
    const line = (...parts: (Node | string)[]) => el("p", { className: "tk-news" }, ...parts);
    const { label } = this.unit;
    if (done) return line(`★ ${label[0]!.toUpperCase()}${label.slice(1)} is done. `, onward(this.unit));
    if (this.won.length === 0) return false;
    const task = this.chosen;
    const next = button(`Go to ${task.name} →`, "tk-link", () => this.ways.edit(task));
    return line(`✓ ${this.won.join(", ")} passed. `, this.next() ? next : "");
  }

  private wiringTrouble(message: string): HTMLElement {
    const restore = button("Restore wiring.py", "", () => this.ways.restore("wiring.py"));
    return el("div", { className: "tk-note tk-trouble" }, ...prose(`${MISWIRED}\n${message}`), restore);
  }

  private about(task: Task): (Node | false)[] {
    const [status, verdict] = [this.statusOf(task), this.verdictOn(task)];
    const [mark, word] = LOOKS[status];
    const place = task.file + (verdict?.line ? `:${verdict.line}` : "");
    const unwritten = verdict?.message === `${task.name} is not written yet.`;
    const message = task.needs_files ? NEEDS_FILES : task.desktop ? NEEDS_DESKTOP : !verdict || unwritten ? UNCHECKED : verdict.message;
    this.hints = hintsFor(task);
    return [
      el(
        "div",
        { className: `tk-heading tk-${status}` },
        el("b", {}, `${mark} ${task.name}`),
        el("span", {}, `${word} · ${task.points} ${task.points === 1 ? "point" : "points"}`),
        button("In the lesson", "tk-link", () => this.ways.read(task)),
        button(place, "tk-link", () => this.ways.edit(task, verdict?.line)),
      ),
      ...(task.goal ? prose(task.goal) : []),
      ...prose(message),
      !!verdict?.output && el("p", { className: "tk-dim" }, `Printed while checking ${task.name}:`),
      !!verdict?.output && picture(verdict.output),
      status !== "passed" ? this.hints.element : !!task.why && comparisonOf(() => this.ways.compare(task)),
    ];
  }
}
