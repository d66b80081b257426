// The page that takes a teacher's zip, and shows a pack's lesson with the editor.

import { strFromU8, unzipSync } from "fflate";
import { micromark } from "micromark";
import { el, sentence } from "../dom";
import { contentsOf, fileButton, fromBase64 } from "../files";
import { coursePython } from "../practise/checking";
import { workIn } from "../progress/work";
import { Note } from "../prose";
import { offerPractise } from "../reading/lesson";
import { lessonOf } from "../site";
import { askToKeep, read, write } from "../storage";
import { type PackOutline, storedPacks } from "./stored";

const KEPT =
  "The pack has been replaced, and your work is kept. If its starter has changed, press " +
  "“Reset stage” in the editor: your work then goes under Backups.";

export function showPacks(place: HTMLElement): void {
  const packs = storedPacks();
  const asked = new URLSearchParams(location.search);
  const chosen = packs.find(({ name }) => name === asked.get("name")) ?? packs[0];
  const note = new Note();
  if (asked.has("kept")) note.say(KEPT);
  const links = packs.map((each) => el("a", { href: lessonOf(each) }, each.title));
  const form = adder(note, chosen?.pack.student ?? "");
  place.classList.add("tk");
  place.replaceChildren(form, note.element);
  if (links.length > 1) place.append(el("p", { className: "tk-row" }, "Your packs:", ...links));
  if (chosen) show(chosen, place);
}

function adder(note: Note, student: string): HTMLElement {
  const python = coursePython();
  const name = el("input", { type: "text", value: student, autocomplete: "name" });
  const add = async (file: File) => {
    note.say("");
    const zip = await contentsOf(file);
    const unit = await python.call<PackOutline>("add_pack", [file.name, zip, name.value]);
    const [key, before] = [`pack/${unit.name}`, read(`pack/${unit.name}`)];
    if (!write(key, JSON.stringify({ ...unit, pack: { ...unit.pack, zip } }))) {
      write(key, before);
      throw new Error("This browser cannot store the pack. Its storage is blocked, or too small.");
    }
    askToKeep();
    location.href = lessonOf(unit) + (Object.keys(workIn(unit.folder)).length ? "&kept" : "");
  };
  const open = fileButton("Add a pack", ".zip", (file) =>
    add(file).catch((error) => note.say(sentence(error), true)),
  );
  const label = el("label", {}, "Your full name, if it is an exam", name);
  return el("div", { className: "tk-row tk-packs" }, label, open, python.progress);
}

/** Put the lesson in place of the page's own words, and the form below it. */
function show(unit: PackOutline, form: HTMLElement): void {
  const lesson = el("div");
  lesson.innerHTML = micromark(unit.pack.lesson); // It escapes any HTML in the text.
  const files = Object.entries(unzipSync(fromBase64(unit.pack.zip)));
  for (const image of lesson.querySelectorAll("img")) {
    const path = decodeURI(image.getAttribute("src") ?? "").replace(/^\.\//, "");
    const found = files.find(([name]) => name === path || name.endsWith(`/${path}`));
    const type = path.endsWith(".svg") ? "image/svg+xml" : "image/png";
    if (found) image.src = `data:${type};base64,${btoa(strFromU8(found[1], true))}`;
  }
  if (!lesson.querySelector("h1")) lesson.prepend(el("h1", {}, unit.title));
  while (form.previousElementSibling) form.previousElementSibling.remove();
  const { student } = unit.pack;
  const editor = el("div", { className: "tk" });
  const whose = student ? [el("p", {}, `This paper is made out to ${student}.`)] : [];
  form.before(...lesson.children, ...whose, editor, el("h2", {}, "Another pack"));
  offerPractise(editor, unit);
}
