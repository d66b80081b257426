// A unit as `course/authoring/site/live.py` describes it, and a verdict as the engine gives it.

import { download, type UnitOutline } from "../site";

export interface Task {
  name: string;
  file: string;
  points: number;
  hints: string[];
  why: string;
  needs_files: boolean;
  needs_time: boolean;
  goal?: string;
  desktop: boolean;
}

export interface Unit extends UnitOutline {
  allTasks: Task[];
  starters: Files;
}

/** The text of files, by name or by path. */
export type Files = Record<string, string>;

export type Status = "passed" | "failed" | "todo" | "waiting" | "error" | "timeout";

export interface Verdict {
  name: string;
  file: string;
  status: Status;
  score: number;
  max_score: number;
  message: string;
  line?: number | null;
  output?: string;
}

let contents: Record<string, { tasks: Task[]; starters: Files }> | undefined;

export async function loadUnit(unit: UnitOutline): Promise<Unit> {
  if (unit.pack) return { ...unit, allTasks: unit.pack.tasks, starters: unit.pack.starters };
  contents ??= await (await download("units.json")).json();
  const { tasks, starters } = contents![unit.name]!;
  return { ...unit, allTasks: tasks, starters };
}

export const browserTasks = (unit: Unit) => unit.allTasks.filter((task) => !task.desktop);

/** Return words such as "stages 1, 2 and 4". */
export function listed(units: UnitOutline[]): string {
  const list = (words: string[]) => new Intl.ListFormat("en-GB").format(words);
  const stages = units.length > 1 && units.every(({ label, name }) => label === `stage ${name}`);
  return stages ? `stages ${list(units.map((u) => u.name))}` : list(units.map((u) => u.label));
}
