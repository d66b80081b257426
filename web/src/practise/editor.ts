// A unit's files in tabs. Every keystroke is stored at once, and other tabs' changes are taken in.

import { indentLess, indentMore, undo } from "@codemirror/commands";
import { EditorState, Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { button, el, fill } from "../dom";
import { backUp, readFile, workIn, writeFile } from "../progress/work";
import { difference, findFunction, pythonEditing } from "./code";
import type { Task, Unit } from "./course";

/** What a phone's keyboard hides two taps deep. */
const SYMBOLS = [...'():=_.,[]<>+-*/"#'];
const HELP = "Ctrl+Enter checks · Tab indents · Esc and then Tab leaves the editor";

export class Editor {
  private readonly tabs = el("div", { className: "tk-tabs", role: "tablist", ariaLabel: "Files" });
  private readonly view = new EditorView();
  /** Each file that has been opened, with its own cursor and undo history. */
  private readonly states = new Map<string, EditorState>();
  private file = "";
  private readonly help = el("div", { className: "tk-help" }, HELP);
  private readonly parts = [this.tabs, this.view.dom, this.help, this.keys()];
  readonly element = el("div", { className: "tk-editor" }, ...this.parts);

  constructor(
    private readonly unit: Unit,
    private readonly on: { change(): void; check(): void },
  ) {}

  /** Show a task: at `line`, or with its starter's line selected, or else at the end of its body. */
  goTo(task: Task, line?: number | null, focus = false): void {
    this.open(task.file);
    const { doc } = this.view.state;
    const { start, end } = findFunction(doc.toString(), task.name);
    const stub = `raise NotWrittenYet("${task.name}")`;
    const unwritten = doc.sliceString(start, end).endsWith(stub);
    const head = line && !unwritten ? doc.line(Math.min(line, doc.lines)).to : end;
    this.view.dispatch({ selection: { anchor: unwritten ? end - stub.length : head, head } });
    // On a phone the keyboard would cover the task before it had been read.
    if (focus && !matchMedia("(pointer: coarse)").matches) this.focus();
    // Scrolling by hand moves only the editor. CodeMirror's own way would move the page too.
    const scroll = () =>
      this.view.requestMeasure({
        read: (view) =>
          [start, head].map((at) => view.lineBlockAt(Math.min(at, view.state.doc.length))),
        write: ([first, caret], { scrollDOM }) => {
          scrollDOM.scrollTop = Math.max(
            first!.top - 8,
            caret!.bottom + 40 - scrollDOM.clientHeight,
          );
        },
      });
    scroll();
    requestAnimationFrame(() => requestAnimationFrame(scroll)); // Wrapped lines are measured by now.
  }

  private focus(): void {
    this.view.focus();
    this.view.setTabFocusMode(false);
  }

  /** Show what is stored, after something other than typing here has changed it. */
  refresh(): void {
    for (const [file, state] of this.states) {
      const [old, text] = [state.doc.toString(), this.textOf(file)];
      if (text === old) continue;
      const annotations = [Transaction.addToHistory.of(false), Transaction.remote.of(true)];
      const change = state.update({ changes: difference(old, text), annotations });
      this.states.set(file, change.state);
      if (file === this.file) this.view.dispatch(change);
    }
    const { files } = this;
    if (files.join("") === this.tabs.textContent) return;
    this.open(files.includes(this.file) ? this.file : files[0]!);
  }

  /** The files with tasks, in their order and those for the desktop last, and then the others. */
  private get files(): string[] {
    const { allTasks, starters, folder } = this.unit;
    const ordered = allTasks.toSorted((a, b) => Number(a.desktop) - Number(b.desktop));
    const added = Object.keys(workIn(folder)).map((path) => path.slice(folder.length + 1));
    const names = [...ordered.map((task) => task.file), ...Object.keys(starters), ...added];
    return [...new Set(names)].filter((name) => !name.startsWith("__"));
  }

  private textOf(file: string): string {
    return readFile(`${this.unit.folder}/${file}`) ?? this.unit.starters[file] ?? "";
  }

  private open(file: string): void {
    this.file = file;
    if (!this.states.has(file)) this.states.set(file, this.newState(file));
    if (this.view.state !== this.states.get(file)) this.view.setState(this.states.get(file)!);
    const hadFocus = this.tabs.contains(document.activeElement);
    const tab = (name: string) => {
      const properties = { role: "tab", ariaSelected: `${name === file}` };
      const onclick = ({ pointerType }: PointerEvent) => {
        this.open(name);
        if (pointerType === "mouse") this.focus();
      };
      return el("button", { ...properties, type: "button", onclick }, name);
    };
    fill(this.tabs, ...this.files.map(tab));
    const current = this.tabs.querySelector<HTMLElement>("[aria-selected=true]");
    this.tabs.scrollLeft = (current?.offsetLeft ?? 0) - this.tabs.clientWidth / 3;
    if (hadFocus) current?.focus();
  }

  private newState(file: string): EditorState {
    const { folder, starters } = this.unit;
    const save = EditorView.updateListener.of(({ state, startState, docChanged, transactions }) => {
      this.states.set(file, state);
      if (!docChanged || transactions.some((each) => each.annotation(Transaction.remote))) return;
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
