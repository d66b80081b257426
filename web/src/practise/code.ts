// How CodeMirror is set up for Python.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python, pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { Decoration, EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** The site's own colours for code, which follow its theme. */
const colours = HighlightStyle.define(
  Object.entries({
    keyword: [tags.keyword, tags.bool, tags.null],
    string: [tags.string],
    number: [tags.number],
    comment: [tags.comment],
    function: [tags.function(tags.definition(tags.variableName)), tags.className],
  }).map(([name, tag]) => ({ tag, color: `var(--md-code-hl-${name}-color)` })),
);

/** On a narrow screen a line wraps under its own start, since indentation matters in Python. */
const hangingIndents = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const marks = [];
  for (let number = 1; number <= doc.lines; number++) {
    const { text, from } = doc.line(number);
    const style = `--hang: ${Math.min(text.search(/[^ ]|$/), 16) + 2}ch`;
    marks.push(Decoration.line({ attributes: { style } }).range(from));
  }
  return Decoration.set(marks);
});

const AN_HOUR = 3_600_000;

/** Someone who is only tabbing through the page goes on through, until they press another key. */
const tabPassesThrough = EditorView.domEventHandlers({
  focus: ({ relatedTarget }, view) => void (relatedTarget && view.setTabFocusMode(AN_HOUR)),
  mouseup: (_, view) => view.setTabFocusMode(false),
});

/** Return where a function's `def` begins, and where its last line ends. */
export function findFunction(text: string, name: string): { start: number; end: number } {
  const start = text.search(new RegExp(`^def ${name}\\b`, "m"));
  if (start < 0) return { start: 0, end: text.length };
  const { to } = pythonLanguage.parser.parse(text).topNode.childAfter(start)!;
  return { start, end: text.slice(0, to).trimEnd().length };
}

/** Return the one change that turns a text into another, so that a caret outside it stays put. */
export function difference(old: string, text: string) {
  const most = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === text[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) };
}

export function pythonEditing(label: string, check: () => void): Extension {
  const run = () => (check(), true);
  return [
    keymap.of([
      { key: "Mod-Enter", run },
      { key: "Mod-s", run },
    ]),
    keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
    tabPassesThrough,
    python(),
    indentUnit.of("    "),
    indentOnInput(),
    history(),
    lineNumbers(),
    highlightActiveLine(),
    bracketMatching(),
    syntaxHighlighting(colours),
    hangingIndents,
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
  ];
}
