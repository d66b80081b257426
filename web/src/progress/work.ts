// The reader's files and their backups. Only a file that differs from its starter is stored.

import { keysUnder, read, readJson, write } from "../storage";
import type { Files } from "../practise/course";

const BACKUPS_PER_UNIT = 20;

export interface Backup {
  time: number;
  why: string;
  /** By path, as `workIn` gives them. */
  files: Files;
}

export const readFile = (path: string) => read(`file/${path}`);

export const writeFile = (path: string, text: string | null) => write(`file/${path}`, text);

/** Return the files that the reader has changed in one unit's folder, or in all, by path. */
export function workIn(folder = ""): Files {
  const paths = keysUnder("file/").filter((path) => !folder || path.startsWith(`${folder}/`));
  return Object.fromEntries(paths.map((path) => [path, readFile(path)!]));
}

/** Return a unit's backups, the newest first. */
export function backupsOf(folder: string): Backup[] {
  const keys = keysUnder(`backup/${folder}/`).reverse();
  return keys.flatMap((key) => readJson<Backup>(`backup/${folder}/${key}`) ?? []);
}

/** Keep a copy of the work in a unit's folder. Return whether the browser has stored it. */
export function backUp(folder: string, why: string): boolean {
  const files = workIn(folder);
  if (Object.keys(files).length === 0) return true;
  const start = `backup/${folder}/`;
  const time = Math.max(Date.now(), Number(keysUnder(start).at(-1) ?? 0) + 1);
  if (!write(start + time, JSON.stringify({ time, why, files }))) {
    write(start + time, null);
    return false;
  }
  for (const old of keysUnder(start).slice(0, -BACKUPS_PER_UNIT)) write(start + old, null);
  return true;
}

/** Back up each of the folders, and then make these changes. Null brings back a starter. */
export function replaceWork(changes: Record<string, string | null>, why: string): void {
  const paths = Object.keys(changes).filter((path) => changes[path] !== readFile(path));
  const losing = paths.filter((path) => readFile(path) !== null);
  for (const folder of new Set(losing.map((path) => path.split("/")[0]!))) {
    if (!backUp(folder, why)) {
      throw new Error("Nothing was changed, because this browser cannot store a backup first.");
    }
  }
  for (const path of paths) writeFile(path, changes[path] ?? null);
}
