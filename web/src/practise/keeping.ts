// Keeps the reader's work safe: the zip, starting again, backups, and a warning if storage fails.

import { button, el, fill } from "../dom";
import { contentsOf, fileButton, fromBase64, saveAs } from "../files";
import { Note } from "../prose";
import type { Python } from "../python";
import { allStored, obstacle } from "../storage";
import { type Files, listed, type Stage, stageOf } from "./course";
import { type Backup, backupsOf, replaceWork, workIn } from "./work";

/** Runs a job when Python is free, and shows the sentence that it returns or throws. */
export type Perform = (job: () => Promise<string | void> | string) => void;

export class Keeping {
  readonly warning = new Note();
  readonly element: HTMLElement;
  private readonly backups = el("details", { className: "tk-backups" });
  private downloaded = "{}";
  private warned = "";

  constructor(
    private readonly python: Python,
    private readonly stage: Stage,
    private readonly perform: Perform,
    private readonly changed: () => void,
  ) {
    const row = el(
      "div",
      { className: "tk-row" },
      button("Download my work", "", () => perform(() => this.download())),
      fileButton("Load a zip", ".zip,.py", (file) => perform(() => this.load(file))),
      button("Reset stage", "", () => perform(() => this.reset())),
    );
    this.element = el("div", { className: "tk-keeping" }, row, this.backups);
    this.warning.element.role = "alert";
    addEventListener("beforeunload", (event) => {
      if (!allStored("file/") && this.downloaded !== JSON.stringify(workIn())) event.preventDefault();
    });
  }

  /** Say so if the work would not outlast the page. */
  warnIfUnsafe(): void {
    const cause = obstacle() ?? (allStored("file/") ? "" : "full");
    if (cause === this.warned) return;
    this.warned = cause;
    const warning =
      `Your work is not being saved, because this browser's storage is ${cause}. ` +
      "Press “Download my work” before you close this tab.";
    this.warning.say(cause && warning, true);
  }

  showBackups(): void {
    const backups = backupsOf(this.stage.folder);
    const line = (backup: Backup) => {
      const style = { dateStyle: "medium", timeStyle: "short" } as const;
      const label = `${new Date(backup.time).toLocaleString(undefined, style)}, ${backup.why}`;
      const restore = button("Restore", "", () => this.perform(() => this.restore(backup)));
      return el("div", { className: "tk-row" }, el("span", {}, label), restore);
    };
    this.backups.hidden = backups.length === 0;
    fill(this.backups, el("summary", {}, `Backups (${backups.length})`), ...backups.map(line));
  }

  private async download(): Promise<string> {
    const work = workIn();
    saveAs("submission.zip", fromBase64(await this.python.call<string>("pack", [work])));
    this.downloaded = JSON.stringify(work);
    return "submission.zip has your work on every stage. Hand it in, or load it on another computer.";
  }

  private async load(file: File): Promise<string> {
    type Loaded = { files: Files; remarks: string[] };
    const contents = await contentsOf(file);
    const { files, remarks } = await this.python.call<Loaded>("unpack", [file.name, contents]);
    const stages = [...new Set(Object.keys(files).map(stageOf))];
    if (stages.length === 0) return `${file.name} holds only starters, so nothing was changed.`;
    replaceWork(files, "before loading a zip");
    this.changed();
    const done = `Loaded ${listed(stages)}. Any work that it replaced is under Backups.`;
    return [done, ...remarks].join(" ");
  }

  private reset(): string {
    if (Object.keys(workIn(this.stage.folder)).length === 0) return "This stage is still as it came.";
    this.replaceStage({}, "before a reset");
    return "The starters are back. Your work is under Backups.";
  }

  private restore({ files }: Backup): string {
    this.replaceStage(files, "before restoring a backup");
    return "The backup is restored.";
  }

  private replaceStage(files: Files, why: string): void {
    const gone = Object.keys(workIn(this.stage.folder)).map((path) => [path, null]);
    replaceWork({ ...Object.fromEntries(gone), ...files }, why);
    this.changed();
  }
}
