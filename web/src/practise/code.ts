// How CodeMirror is set up for Python.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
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

export function pythonEditing(label: string, check: () => void): Extension {
  const run = () => (check(), true);
  return [
    keymap.of([{ key: "Mod-Enter", run }, { key: "Mod-s", run }]),
    keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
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
    EditorView.contentAttributes.of({ "aria-label": label }),
  ];
}
