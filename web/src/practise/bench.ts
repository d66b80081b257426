// A lesson's workbench: the editor, the tasks, the preview and the buttons that join them.

import { button, el } from "../dom";
import { changedUnits, recheckChanged, standingOf, takeOver } from "../progress/standing";
import { workIn } from "../progress/work";
import { Note } from "../prose";
import { WIDE } from "../reading/lesson";
import { heading, type UnitOutline } from "../site";
import { askToKeep, watch, write } from "../storage";
import { check, checkIfChanged, editorsPython } from "./checking";
import { loadUnit, type Task, type Unit } from "./course";
import { Editor } from "./editor";
import { Frame } from "./frame";
import { Jobs } from "./jobs";
import { Keeping } from "./keeping";
import { Preview } from "./preview";
import { Tasks } from "./tasks";

const cardOf = ({ name }: Task) => document.querySelector(`[data-task="${name}"]`);

class Bench {
  private readonly python = editorsPython;
  private readonly note = new Note(true);
  private readonly state = el("span", { className: "tk-state tk-dim", role: "status" });
  private readonly element = el("section", { className: "tk-bench" });
  private readonly jobs = new Jobs(this.note, (busy) => {
    this.element.ariaBusy = `${busy}`;
    if (!busy) this.state.textContent = "";
  });
  private readonly frame = new Frame(() => {
    this.preview.close();
    takeOver();
    recheckChanged();
  });
  private readonly editor: Editor;
  private readonly tasks: Tasks;
  private readonly preview: Preview;
  private checkIsDue = false;

  constructor(private readonly unit: Unit) {
    const { python, jobs, note } = this;
    const editor = new Editor(unit, { change: () => this.typed(), check: () => this.check() });
    const keeping = new Keeping(python, unit, jobs, () => this.check(true));
    const preview = new Preview(python, unit, () => this.play());
    const tasks = new Tasks(unit, {
      edit: (task, line) => editor.goTo(task, line, true),
      read: (task) => {
        preview.close();
        this.frame.turnTo(cardOf(task) ?? document.body);
      },
      restore: (file) => keeping.restoreFile(file),
      compare: (task) => python.call("compare", [unit.name, task.name, workIn(unit.folder)]),
    });
    [this.editor, this.tasks, this.preview] = [editor, tasks, preview];

    const title = el("div", {}, el("strong", {}, heading(unit)), tasks.score);
    const actions = el(
      "div",
      { className: "tk-row tk-actions" },
      button("Check", "tk-primary", () => this.check()),
      !!unit.previews && button("▶ Preview", "", () => this.play()),
      python.progress,
      this.state,
    );
    const writing = [tasks.list, keeping.warning.element, editor.element, actions];
    this.element.ariaLabel = `Editor for ${unit.label}`;
    this.element.append(
      el("div", { className: "tk-top" }, title, this.frame.buttons),
      el("div", { className: "tk-writing" }, ...writing),
      el(
        "div",
        { className: "tk-results" },
        el("div", { className: "tk-findings" }, tasks.details, preview.element),
        el("div", { className: "tk-foot" }, note.element, keeping.element),
      ),
    );
    this.frame.element.append(this.element);

    editor.goTo(tasks.chosen);
    const refresh = () => [editor, tasks, keeping].forEach((part) => part.refresh());
    watch(refresh);
    if (standingOf(unit).state === "changed") this.check();
    else jobs.add(() => python.call("prepare", [unit.name]));
  }

  open(near: Element | undefined, name: string | undefined, focus: boolean): void {
    const task = this.unit.allTasks.find((each) => each.name === name);
    if (task) this.tasks.choose(task);
    this.frame.open(near ?? cardOf(this.tasks.chosen) ?? document.querySelector("#practise")!);
    this.editor.goTo(this.tasks.chosen, null, focus);
  }

  private typed(): void {
    askToKeep();
    write("latest", this.unit.name);
    this.note.say("");
  }

  /** Check this unit. After work has come from elsewhere, check the `others` that it changed too. */
  private check(others = false): void {
    if (this.checkIsDue && !others) return;
    const { python, unit, tasks, preview, state } = this;
    this.checkIsDue = true;
    state.textContent = "Checking…";
    this.jobs.add(async () => {
      this.checkIsDue = false;
      preview.stop();
      await check(python, unit, (task) => (state.textContent = `Checking ${task.name}…`));
      tasks.checked();
      if (!others) tasks.reveal();
      for (const other of others ? changedUnits() : []) {
        state.textContent = `Checking ${other.label}…`;
        await checkIfChanged(python, [other]);
      }
      if (preview.isOpen) await preview.start();
    });
  }

  private play(): void {
    this.preview.open();
    this.jobs.add(() => {
      this.preview.stop();
      return this.preview.start();
    });
  }
}

let bench: Bench | undefined;

async function benchFor(outline: UnitOutline): Promise<Bench> {
  const unit = await loadUnit(outline);
  return (bench ??= new Bench(unit));
}

/** Open the editor at a task, or at the next one to do. */
export async function openBench(unit: UnitOutline, near?: Element, task?: string): Promise<void> {
  (await benchFor(unit)).open(near, task, true);
}

/** Open the editor as the reader left it, and leave the keyboard with the page. */
export async function reopenBench(unit: UnitOutline): Promise<void> {
  const opened = await benchFor(unit);
  if (WIDE.matches) opened.open(undefined, location.hash.slice(1), false);
}
