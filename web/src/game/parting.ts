// Holds what `game/browser/parting.py` gives, in case this page is left in the middle of a game.

import { createStore, del, entries } from "idb-keyval";
import { putAtOnce } from "./saves";

/** The number is the version of the format. */
const NAME = "tanchiki-parting-1";

type Files = Record<string, string>;

export class Parting {
  private readonly store = createStore(NAME, "pages");
  private readonly page = `${NAME} ${Date.now()} ${Math.random()}`;

  constructor() {
    // The browser lets go of this lock when the page ends, however that happens.
    navigator.locks?.request(this.page, () => new Promise(() => {})).catch(() => {});
  }

  async keep(files: Files): Promise<void> {
    if (Object.keys(files).length) await putAtOnce(this.page, files, this.store);
    else await del(this.page, this.store);
  }

  /** Hand over what ended games have left, and forget it once `use` says that it is safe. */
  async collect(use: (left: Files[]) => Promise<boolean>): Promise<void> {
    const left = await this.left().catch(() => []);
    if (!(await use(left.map(([, files]) => files)))) return;
    for (const [page] of left) await del(page, this.store);
  }

  private async left(): Promise<[string, Files][]> {
    const all = await entries<string, Files>(this.store);
    const open = (await navigator.locks?.query())?.held?.map((lock) => lock.name) ?? [];
    return all.filter(([page]) => page === this.page || !open.includes(page));
  }
}
