// The list of tasks with their verdicts, and all that is known about the chosen one.

import { button, el, fill } from "../dom";
import { prose } from "../prose";
import { read, write } from "../storage";
import { lastCheck, summary } from "./checking";
import { browserTasks, type Stage, type Status, type Task, type Verdict } from "./course";

const LOOKS: Record<Status | "desktop", [mark: string, word: string]> = {
  passed: ["✓", "passed"],
  failed: ["✗", "failed"],
  error: ["✗", "error"],
  timeout: ["✗", "too slow"],
  waiting: ["…", "waiting"],
  todo: ["○", "to do"],
  desktop: ["–", "needs the desktop"],
};

const NEEDS_DESKTOP =
  "This task uses pygame, which needs the desktop. It is not checked here and holds nothing " +
  "back: in Preview, the page does its job. What you write is kept, and is in your zip.";
const UNCHECKED = "Its docstring says what it must do. Write its body, and then press Check.";

export class Tasks {
  readonly score = el("span", { className: "tk-score" });
  readonly list = el("div", { className: "tk-tasks", role: "group", ariaLabel: "Tasks" });
  readonly details = el("div", { className: "tk-details", ariaLive: "polite" });
  chosen: Task;
  private verdicts: Verdict[] = [];
  private news = "";

  constructor(
    private readonly stage: Stage,
    private readonly goTo: (task: Task, line?: number | null) => void,
  ) {
    this.chosen = browserTasks(stage)[0]!;
    this.verdicts = lastCheck(stage).verdicts;
    this.chosen = this.next() ?? this.chosen;
    this.show(this.verdicts);
  }

  /** Show a new check. Stay with the chosen task until it passes, and then go on to the next. */
  checked(verdicts: Verdict[]): void {
    const before = this.verdicts;
    const changed = (v: Verdict) => v.status !== before.find((b) => b.name === v.name)?.status;
    const won = verdicts.filter((v) => v.status === "passed" && changed(v)).map((v) => v.name);
    this.verdicts = verdicts;
    const wrong = (task: Task) => /failed|error|timeout/.test(this.statusOf(task));
    const old = this.chosen;
    if (!wrong(old)) this.chosen = this.stage.tasks.find(wrong) ?? this.next() ?? old;
    this.news = won.length ? `✓ ${won.join(", ")} passed.` : "";
    this.show(verdicts);
    if (this.chosen !== old && this.statusOf(old) === "passed") this.goTo(this.chosen);
  }

  show(verdicts: Verdict[]): void {
    this.verdicts = verdicts;
    this.score.textContent = summary(this.stage, verdicts);
    const hadFocus = this.list.contains(document.activeElement);
    fill(this.list, ...this.stage.tasks.map((task) => this.chip(task)));
    if (hadFocus) this.list.querySelector<HTMLElement>("[aria-current=true]")?.focus();
    this.showDetails();
  }

  private next(): Task | undefined {
    const left = browserTasks(this.stage).filter((task) => this.statusOf(task) !== "passed");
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
      this.chosen = task;
      this.news = "";
      this.show(this.verdicts);
      this.goTo(task);
    });
    fill(chip, el("b", {}, mark), task.name, task.desktop && el("small", {}, "desktop"));
    chip.ariaLabel = `${task.name}: ${word}`;
    chip.ariaCurrent = `${task === this.chosen}`;
    return chip;
  }

  private showDetails(): void {
    const task = this.chosen;
    const [status, verdict] = [this.statusOf(task), this.verdictOn(task)];
    const [mark, word] = LOOKS[status];
    const place = task.file + (verdict?.line ? `:${verdict.line}` : "");
    const unwritten = verdict?.message === `${task.name} is not written yet.`;
    const message = task.desktop ? NEEDS_DESKTOP : !verdict || unwritten ? UNCHECKED : verdict.message;
    const news = this.next() ? this.news : `★ Stage ${this.stage.number} is done. Go and play it!`;
    fill(
      this.details,
      news !== "" && el("p", { className: "tk-news" }, news),
      el(
        "div",
        { className: `tk-heading tk-${status}` },
        el("b", {}, `${mark} ${task.name}`),
        el("span", {}, `${word} · ${task.points} ${task.points === 1 ? "point" : "points"}`),
        button(place, "tk-link", () => this.goTo(task, verdict?.line)),
      ),
      ...prose(message),
      !!verdict?.output && el("p", { className: "tk-dim" }, `Printed while checking ${task.name}:`),
      !!verdict?.output && el("pre", { className: "tk-picture" }, verdict.output),
      status !== "passed" && this.hints(task),
    );
  }

  private hints({ name, hints }: Task): HTMLElement {
    const box = el("div", { className: "tk-hints" });
    const seen = () => Number(read(`hints/${name}`)) || 0;
    const hint = (text: string, index: number) =>
      el("div", {}, el("b", {}, `Hint ${index + 1} of ${hints.length}`), ...prose(text));
    const more = button("", "", () => {
      write(`hints/${name}`, `${seen() + 1}`);
      box.insertBefore(hint(hints[seen() - 1] ?? "", seen() - 1), more);
      relabel();
    });
    const relabel = () => {
      more.textContent = seen() ? "Another hint" : "Show a hint";
      more.hidden = seen() >= hints.length;
    };
    relabel();
    fill(box, ...hints.slice(0, seen()).map(hint), more);
    return box;
  }
}
