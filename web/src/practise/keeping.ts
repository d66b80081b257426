// Keeps the reader's work safe: the zip, starting again, backups, and a warning if storage fails.

import { button, el, fill } from "../dom";
import { contentsOf, fileButton } from "../files";
import { type Backup, backupsOf, replaceWork, workIn } from "../progress/work";
import { Note } from "../prose";
import type { Python } from "../python";
import { agrees } from "../question";
import { unitOf } from "../site";
import { allStored, askToKeep, obstacle } from "../storage";
import { type Files, listed, type Unit } from "./course";
import type { Jobs } from "./jobs";
import { shareGame } from "./share";
import { downloadWork } from "./submission";

export class Keeping {
  readonly warning = new Note();
  readonly element: HTMLElement;
  private readonly backups = el("details", { className: "tk-backups" });
  private shownBackups = "";
  private downloaded = "{}";
  private asking = false;

  constructor(
    private readonly python: Python,
    private readonly unit: Unit,
    private readonly jobs: Jobs,
    private readonly changed: () => void,
  ) {
    const row = el(
      "div",
      { className: "tk-row" },
      button("Download my work", "", () => jobs.now(() => this.download())),
      fileButton("Load a zip", ".zip,.py", (file) => jobs.add(() => this.load(file))),
      button("Share my game", "", () => jobs.add(shareGame)),
      button("Reset stage", "", () => jobs.now(() => this.reset())),
    );
    this.element = el("div", { className: "tk-keeping" }, row, this.backups);
    this.warning.element.role = "alert";
    addEventListener("beforeunload", (event) => {
      if (!allStored("file/") && this.downloaded !== JSON.stringify(workIn())) event.preventDefault();
    });
  }

  refresh(): void {
    const cause = obstacle() ?? (allStored("file/") ? "" : "full");
    const warning =
      `Your work is not being saved, because this browser's storage is ${cause}. ` +
      "Press “Download my work” before you close this tab.";
    this.warning.say(cause && warning, true);
    this.showBackups();
  }

  /** Bring back one file's starter. */
  restoreFile(file: string): void {
    this.jobs.now(() => {
      replaceWork({ [`${this.unit.folder}/${file}`]: null }, `before restoring ${file}`);
      this.changed();
      return `The course's ${file} is back. Yours is under Backups.`;
    });
  }

  private showBackups(): void {
    const backups = backupsOf(this.unit.folder);
    const line = (backup: Backup) => {
      const style = { dateStyle: "medium", timeStyle: "short" } as const;
      const label = `${new Date(backup.time).toLocaleString(undefined, style)}, ${backup.why}`;
      const restore = button("Restore", "", () => this.jobs.now(() => this.restore(backup)));
      return el("div", { className: "tk-row" }, el("span", {}, label), restore);
    };
    this.backups.hidden = backups.length === 0;
    if (this.shownBackups === (this.shownBackups = backups.map(({ time }) => time).join())) return;
    fill(this.backups, el("summary", {}, `Backups (${backups.length})`), ...backups.map(line));
  }

  private async download(): Promise<string> {
    const work = JSON.stringify(workIn());
    const news = await downloadWork();
    this.downloaded = work;
    return news;
  }

  private async load(file: File): Promise<string> {
    type Loaded = { files: Files; remarks: string[] };
    const contents = await contentsOf(file);
    const { files, remarks } = await this.python.call<Loaded>("unpack", [file.name, contents]);
    const units = [...new Set(Object.keys(files).flatMap((path) => unitOf(path) ?? []))];
    if (units.length === 0) return `${file.name} holds only starters, so nothing was changed.`;
    replaceWork(files, "before loading a zip");
    askToKeep();
    this.changed();
    const done = `Loaded ${listed(units)}. Any work that it replaced is under Backups.`;
    return [done, ...remarks].join(" ");
  }

  private async reset(): Promise<string | void> {
    if (Object.keys(workIn(this.unit.folder)).length === 0) return "There is nothing to reset.";
    if (this.asking) return;
    this.asking = true;
    const question = `Start ${this.unit.label} again? Your code for it will be kept under Backups.`;
    const sure = await agrees(this.element, question, "Start again", "Keep my code");
    this.asking = false;
    if (!sure) return;
    this.replaceUnit({}, "before a reset");
    return "The starters are back. Your work is under Backups.";
  }

  private restore({ files }: Backup): string {
    this.replaceUnit(files, "before restoring a backup");
    return "The backup is restored.";
  }

  private replaceUnit(files: Files, why: string): void {
    const gone = Object.keys(workIn(this.unit.folder)).map((path) => [path, null]);
    replaceWork({ ...Object.fromEntries(gone), ...files }, why);
    this.changed();
  }
}
