// The teacher's packs that the reader has added. Each is one more unit of the outline.

import type { Files, Task } from "../practise/course";
import type { UnitOutline } from "../site";
import { keysUnder, readJson } from "../storage";

/** As `course/browser/teachers_packs.py` describes it. */
export interface Pack {
  /** Changes whenever a verdict might. */
  edition: string;
  student: string;
  lesson: string;
  tasks: Task[];
  starters: Files;
  /** The zip itself, in base 64. */
  zip: string;
}

export type PackOutline = UnitOutline & { pack: Pack };

export const storedPacks = () =>
  keysUnder("pack/").flatMap((name) => readJson<PackOutline>(`pack/${name}`) ?? []);
