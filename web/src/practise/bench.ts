// A lesson's workbench: the editor, the tasks, the preview and the buttons that join them.

import { button, el, fill, sentence } from "../dom";
import { Note } from "../prose";
import { Python } from "../python";
import { read, write } from "../storage";
import { check, lastCheck } from "./checking";
import { loadStage } from "./course";
import { Editor } from "./editor";
import { Keeping, type Perform } from "./keeping";
import { Preview } from "./preview";
import { Tasks } from "./tasks";

export async function practise(place: HTMLElement, number: number): Promise<void> {
  const stage = await loadStage(number);
  const python = new Python({
    module: "course.browser.service",
    name: "CourseService",
    zips: ["game.zip", "course.zip"],
    signals: true,
  });
  const [note, keepingNote] = [new Note(), new Note()];
  const state = el("span", { className: "tk-state tk-dim" });

  // One job at a time, so that a check and a preview never run in the midst of each other.
  let jobs = Promise.resolve();
  let pending = 0;
  function performer(report: Note): Perform {
    return (job) => {
      pending += 1;
      bench.ariaBusy = "true";
      jobs = jobs.then(async () => {
        report.say("");
        try {
          report.say((await job()) ?? "");
        } catch (error) {
          report.say(sentence(error), true);
        }
        bench.ariaBusy = `${--pending > 0}`;
        showState();
      });
    };
  }
  const perform = performer(note);

  let checkIsDue = false;
  function checkNow(): void {
    if (checkIsDue) return;
    checkIsDue = true;
    state.textContent = "Checking…";
    perform(async () => {
      checkIsDue = false;
      preview.stop();
      tasks.checked(await check(python, stage, (t) => (state.textContent = `Checking ${t.name}…`)));
      tasks.details.firstElementChild?.scrollIntoView({ block: "nearest" });
      if (preview.isOpen) await preview.start();
    });
  }

  function previewNow(): void {
    preview.open();
    perform(async () => {
      preview.stop();
      await python.call("prepare", [number]);
      await preview.start();
    });
  }

  function showState(): void {
    keeping.warnIfUnsafe();
    if (pending) return;
    const { verdicts, fresh } = lastCheck(stage);
    state.textContent = verdicts.length && !fresh ? "Changed since the last check" : "";
  }

  function refresh(): void {
    editor.refresh();
    keeping.showBackups();
    showState();
  }

  function typed(): void {
    if (!read(`progress/${number}`)) write(`progress/${number}`, "You have made a start.");
    keeping.showBackups();
    showState();
  }

  const editor = new Editor(stage, { change: typed, check: checkNow });
  const tasks = new Tasks(stage, (task, line) => {
    editor.goTo(task, line);
    if (line) editor.focus();
  });
  const preview = new Preview(python, stage, previewNow);
  const keeping = new Keeping(python, stage, performer(keepingNote), () => {
    refresh();
    checkNow();
  });

  const expand = button("Expand", "tk-expand", () => {
    expand.textContent = bench.classList.toggle("tk-expanded") ? "Back to the lesson" : "Expand";
  });
  const title = el("strong", {}, `Stage ${number} · ${stage.title}`);
  const actions = el(
    "div",
    { className: "tk-row tk-actions" },
    Object.assign(button("Check", "tk-primary", checkNow), { title: "Ctrl+Enter" }),
    button("▶ Preview", "", previewNow),
    python.progress,
    state,
  );
  const bench = el(
    "section",
    { className: "tk-bench", ariaLabel: `Editor for stage ${number}` },
    el("div", { className: "tk-top" }, el("div", {}, title, tasks.score), expand),
    el("div", { className: "tk-writing" }, tasks.list, keeping.warning.element, editor.element, actions),
    el(
      "div",
      { className: "tk-results" },
      ...[note.element, tasks.details, preview.element, keeping.element, keepingNote.element],
    ),
  );
  fill(place, bench);
  editor.goTo(tasks.chosen);
  refresh();
  bench.scrollIntoView({ block: "start" });

  addEventListener("storage", ({ key }) => {
    if (key?.includes("/verdicts/")) tasks.show(lastCheck(stage).verdicts);
    if (!key?.endsWith("/probe")) refresh();
  });
  document.addEventListener("visibilitychange", refresh);
  perform(() => python.call("prepare", [number]));
}
