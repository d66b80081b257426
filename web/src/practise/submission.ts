// The zip that `course/submission.py` makes, made here so that it needs no Python.

import { strToU8, zipSync } from "fflate";
import { saveAs } from "../files";
import { workIn } from "../progress/work";
import { outline } from "../site";
import { type Files, loadUnit } from "./course";

/** A zip ends with the length of its comment, and then the comment. */
function withComment(zip: Uint8Array, comment: string): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(zip.length + comment.length);
  whole.set(zip);
  whole.set([comment.length, 0, ...strToU8(comment)], zip.length - 2);
  return whole;
}

export async function downloadWork(): Promise<string> {
  const files: Files = {};
  for (const unit of outline().units) {
    const isStage = /^\d+$/.test(unit.name);
    if (!isStage && !Object.keys(workIn(unit.folder)).length) continue;
    const { folder, starters } = await loadUnit(unit);
    for (const [name, text] of Object.entries(starters)) files[`${folder}/${name}`] = text;
  }
  const entries = Object.entries({ ...files, ...workIn() });
  const zip = zipSync(
    Object.fromEntries(entries.map(([p, text]) => [`lessons/${p}`, strToU8(text)])),
  );
  saveAs("submission.zip", withComment(zip, outline().submission));
  return "submission.zip has all your work. Hand it in, or load it on another computer.";
}
