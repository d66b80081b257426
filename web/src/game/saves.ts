// The game's data folder, in IndexedDB so that replays never take the room of a reader's code.

import { createStore, del, entries, promisifyRequest } from "idb-keyval";
import { askToKeep } from "../storage";
import type { Changes } from "./messages";

/** The number is the version of the format. */
const NAME = "tanchiki-saves-1";

export class Saves {
  private readonly store = createStore(NAME, "files");
  private readonly otherTabs = new BroadcastChannel(NAME);
  private unstored: Changes = {};
  private readable = true;

  constructor(fromAnotherTab: (changes: Changes) => void) {
    this.otherTabs.onmessage = ({ data }) => fromAnotherTab(data);
  }

  /** Whether closing the page would lose something that the game has saved. */
  get atRisk(): boolean {
    return Object.keys(this.unstored).length > 0;
  }

  get working(): boolean {
    return this.readable && !this.atRisk;
  }

  async load(): Promise<Changes> {
    try {
      return { ...Object.fromEntries(await entries(this.store)), ...this.unstored };
    } catch {
      this.readable = false;
      return this.unstored;
    }
  }

  /** Store these changes, and try again with any that were refused. Return whether that worked. */
  async keep(changes: Changes): Promise<boolean> {
    if (Object.keys(changes).length) this.otherTabs.postMessage(changes);
    const all = Object.entries(Object.assign(this.unstored, changes));
    if (all.length === 0) return true;
    askToKeep();
    // One at a time, so that a replay which does not fit cannot take the scores down with it.
    const results = await Promise.allSettled(all.map((change) => this.keepOne(...change)));
    return results.every(({ status }) => status === "fulfilled");
  }

  private async keepOne(path: string, contents: string | null): Promise<void> {
    await (contents === null ? del(path, this.store) : putAtOnce(path, contents, this.store));
    if (this.unstored[path] === contents) delete this.unstored[path];
    this.readable = true;
  }
}

/** Like `set`, but it needs nothing more from the page, which may be about to close. */
export function putAtOnce(key: string, value: unknown, store: ReturnType<typeof createStore>) {
  return store("readwrite", (files) => {
    files.put(value, key);
    files.transaction.commit();
    return promisifyRequest(files.transaction);
  });
}
