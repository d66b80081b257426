// How far the reader has got with a unit. A verdict counts only for the very code that earned it.

import { el } from "../dom";
import type { Status, Verdict } from "../practise/course";
import { lessonOf, outline, type UnitOutline } from "../site";
import { readJson, write } from "../storage";
import { workIn } from "./work";

export const LOOKS: Record<Status | "desktop", [mark: string, word: string]> = {
  passed: ["✓", "passed"],
  failed: ["✗", "failed"],
  error: ["✗", "error"],
  timeout: ["✗", "too slow"],
  waiting: ["…", "waiting"],
  todo: ["○", "to do"],
  desktop: ["–", "needs the desktop"],
};

export interface Check {
  /** What was checked, and by which checkers. */
  of: string;
  verdicts: Verdict[];
  /** Why the reader's own `wiring.py` cannot be played, if it cannot. */
  wiring?: string;
}

export interface Standing {
  state: "new" | "changed" | "going" | "done";
  /** None, unless they are for the code as it is now. */
  verdicts: Verdict[];
  passed: number;
  points: number;
}

export const signature = (unit: UnitOutline) =>
  JSON.stringify([outline().checkers + (unit.pack?.edition ?? ""), workIn(unit.folder)]);

export const lastCheck = (unit: UnitOutline) => readJson<Check>(`verdicts/${unit.name}`);

export const remember = (unit: UnitOutline, check: Check) =>
  write(`verdicts/${unit.name}`, JSON.stringify(check));

export function standingOf(unit: UnitOutline): Standing {
  const check = lastCheck(unit);
  const nothing = { verdicts: [], passed: 0, points: 0 };
  if (Object.keys(workIn(unit.folder)).length === 0) return { state: "new", ...nothing };
  if (check?.of !== signature(unit)) return { state: "changed", ...nothing };
  const won = check.verdicts.filter((verdict) => verdict.status === "passed");
  return {
    state: won.length === unit.tasks.length && !check.wiring ? "done" : "going",
    verdicts: check.verdicts,
    passed: won.length,
    points: won.reduce((sum, verdict) => sum + verdict.score, 0),
  };
}

export function summary(unit: UnitOutline, { state, passed, points }: Standing): string {
  if (state === "changed") return "Changed, and not checked yet";
  return `${passed} of ${unit.tasks.length} tasks done · ${points}/${unit.points} points`;
}

/** Return the first unit that is not done, from this one on and then from the start. */
export function unfinishedFrom(unit: UnitOutline): UnitOutline | undefined {
  const { units } = outline();
  const place = units.findIndex(({ name }) => name === unit.name);
  const inTurn = [...units.slice(place), ...units.slice(0, place)];
  return inTurn.find((each) => standingOf(each).state !== "done");
}

/** Return the link to follow from a unit that is done. */
export function onward(unit: UnitOutline): HTMLElement | string {
  const next = unfinishedFrom(unit);
  if (!next) return "You have finished the whole course.";
  return el("a", { className: "tk-onward", href: lessonOf(next) }, `On to ${next.label} →`);
}

let inEditor: UnitOutline | undefined;
let rechecking = false;

/** Leave a unit to the editor on this page, which checks it when the reader says. */
export function takeOver(unit?: UnitOutline): void {
  inEditor = unit;
}

export const changedUnits = () => outline().units.filter((u) => standingOf(u).state === "changed");

/** Check whatever has changed, in the background, so that nobody has to do that by hand. */
export async function recheckChanged(): Promise<void> {
  const units = changedUnits().filter((unit) => unit !== inEditor);
  if (rechecking || document.hidden || units.length === 0) return;
  rechecking = true;
  await import("../practise/checking").then((c) => c.checkApart(units)).catch(console.warn);
  rechecking = false;
}
