// A stage's files in tabs. Every keystroke is stored at once, and other tabs' changes are taken in.

import { indentLess, indentMore, undo } from "@codemirror/commands";
import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { button, el, fill } from "../dom";
import { pythonEditing } from "./code";
import type { Stage, Task } from "./course";
import { backUp, readFile, workIn, writeFile } from "./work";

/** What a phone's keyboard hides two taps deep. */
const SYMBOLS = [..."():=_.,[]<>+-*/\"#"];

export class Editor {
  private readonly tabs = el("div", { className: "tk-tabs", role: "tablist", ariaLabel: "Files" });
  private readonly view = new EditorView();
  /** Each file that has been opened, with its own cursor and undo history. */
  private readonly states = new Map<string, EditorState>();
  private file = "";
  readonly element = el("div", { className: "tk-editor" }, this.tabs, this.view.dom, this.keys());

  constructor(
    private readonly stage: Stage,
    private readonly on: { change(): void; check(): void },
  ) {}

  /** Show a task's file, at `line` or else at the task's `def`. */
  goTo(task: Task, line?: number | null): void {
    this.open(task.file);
    const { doc } = this.view.state;
    const heading = new RegExp(`^ *def ${task.name.split(".").at(-1)}\\b`, "m");
    const start = Math.max(0, doc.toString().search(heading));
    const stub = doc.toString().indexOf(`raise NotWrittenYet("${task.name}")`);
    const anchor = line ? doc.line(Math.min(line, doc.lines)).to : stub < 0 ? start : stub;
    this.view.dispatch({ selection: { anchor } });
    // Scrolling by hand moves only the editor. CodeMirror's own way would move the page too.
    const scroll = () =>
      this.view.requestMeasure({
        read: (view) => view.lineBlockAt(Math.min(line ? anchor : start, view.state.doc.length)).top,
        write: (top, { scrollDOM }) => {
          scrollDOM.scrollTop = top - (line ? scrollDOM.clientHeight / 2 : 8);
        },
      });
    scroll();
    requestAnimationFrame(() => requestAnimationFrame(scroll)); // Wrapped lines are measured by now.
  }

  focus(): void {
    this.view.focus();
  }

  /** Show what is stored, after something other than typing here has changed it. */
  refresh(): void {
    for (const [file, state] of this.states) {
      const insert = this.textOf(file);
      if (insert === state.doc.toString()) continue;
      const anchor = Math.min(state.selection.main.anchor, insert.length);
      const changes = { from: 0, to: state.doc.length, insert };
      this.states.set(file, state.update({ changes, selection: { anchor } }).state);
    }
    this.open(this.files.includes(this.file) ? this.file : this.files[0]!);
  }

  /** The files with tasks, in their order and those for the desktop last, and then the others. */
  private get files(): string[] {
    const { tasks, starters, folder } = this.stage;
    const ordered = tasks.toSorted((a, b) => Number(a.desktop) - Number(b.desktop));
    const added = Object.keys(workIn(folder)).map((path) => path.slice(folder.length + 1));
    const names = [...ordered.map((task) => task.file), ...Object.keys(starters), ...added];
    return [...new Set(names)].filter((name) => !name.startsWith("__"));
  }

  private textOf(file: string): string {
    return readFile(`${this.stage.folder}/${file}`) ?? this.stage.starters[file] ?? "";
  }

  private open(file: string): void {
    this.file = file;
    if (!this.states.has(file)) this.states.set(file, this.newState(file));
    if (this.view.state !== this.states.get(file)) this.view.setState(this.states.get(file)!);
    const hadFocus = this.tabs.contains(document.activeElement);
    const tab = (name: string) => {
      const properties = { role: "tab", ariaSelected: `${name === file}` };
      return el("button", { ...properties, type: "button", onclick: () => this.open(name) }, name);
    };
    fill(this.tabs, ...this.files.map(tab));
    const current = this.tabs.querySelector<HTMLElement>("[aria-selected=true]");
    this.tabs.scrollLeft = (current?.offsetLeft ?? 0) - this.tabs.clientWidth / 3;
    if (hadFocus) current?.focus();
  }

  private newState(file: string): EditorState {
    const { folder, starters } = this.stage;
    const save = EditorView.updateListener.of(({ state, startState, docChanged }) => {
      this.states.set(file, state);
      if (!docChanged) return;
      // A tab that was asleep may have missed what another one stored.
      if (this.textOf(file) !== startState.doc.toString()) backUp(folder, "from another tab");
      const text = state.doc.toString();
      writeFile(`${folder}/${file}`, text === starters[file] ? null : text);
      this.on.change();
    });
    const editing = pythonEditing(`${file}. Escape and then Tab leaves the editor.`, this.on.check);
    return EditorState.create({ doc: this.textOf(file), extensions: [editing, save] });
  }

  private keys(): HTMLElement {
    const { view } = this;
    const type = (text: string) => view.dispatch(view.state.replaceSelection(text));
    const key = (label: string, ariaLabel: string, press: () => unknown) =>
      Object.assign(button(label, "", press), { ariaLabel });
    return el(
      "div",
      // Keeping the focus in the editor keeps the phone's keyboard open.
      { className: "tk-symbols", onmousedown: (event) => event.preventDefault() },
      key("→", "Indent", () => indentMore(view)),
      key("←", "Unindent", () => indentLess(view)),
      key("Undo", "Undo", () => undo(view)),
      ...SYMBOLS.map((symbol) => key(symbol, symbol, () => type(symbol))),
    );
  }
}
