// The game's data folder, in IndexedDB so that replays never take the room of a reader's code.

import { createStore, del, entries, set } from "idb-keyval";
import type { Changes } from "./messages";

/** The number is the version of the format. */
const NAME = "tanchiki-saves-1";

const TROUBLE =
  "This browser's storage is full or blocked, so scores, progress and levels last only until " +
  "you close this tab.";

export class Saves {
  private readonly store = createStore(NAME, "files");
  private readonly otherTabs = new BroadcastChannel(NAME);
  private unstored: Changes = {};

  constructor(
    private readonly report: (trouble: string) => void,
    fromAnotherTab: (changes: Changes) => void,
  ) {
    this.otherTabs.onmessage = ({ data }) => fromAnotherTab(data);
  }

  async load(): Promise<Changes> {
    try {
      return { ...Object.fromEntries(await entries(this.store)), ...this.unstored };
    } catch {
      this.report(TROUBLE);
      return this.unstored;
    }
  }

  async keep(changes: Changes): Promise<void> {
    if (Object.keys(changes).length === 0) return;
    this.otherTabs.postMessage(changes);
    const all = { ...this.unstored, ...changes };
    this.unstored = {};
    const keepOne = async ([path, contents]: [string, string | null]) => {
      try {
        await (contents === null ? del(path, this.store) : set(path, contents, this.store));
      } catch {
        this.unstored[path] = contents;
        this.report(TROUBLE);
      }
    };
    await Promise.all(Object.entries(all).map(keepOne));
  }
}
