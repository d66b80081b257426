// One job at a time, so that a check and a preview never run in the midst of each other.

import { sentence } from "../dom";
import type { Note } from "../prose";

/** It may return a sentence about what it did, or throw one about what it could not. */
export type Job = () => Promise<string | void> | string | void;

export class Jobs {
  private last = Promise.resolve();
  private pending = 0;

  constructor(
    private readonly note: Note,
    private readonly onBusy: (busy: boolean) => void,
  ) {}

  /** Run a job when those before it are done. */
  add(job: Job): void {
    if (this.pending++ === 0) this.onBusy(true);
    this.last = this.last.then(async () => {
      await this.now(job);
      if (--this.pending === 0) this.onBusy(false);
    });
  }

  /** Run a job that needs no Python. */
  async now(job: Job): Promise<void> {
    this.note.dropTrouble();
    try {
      const news = await job();
      if (news) this.note.say(news);
    } catch (error) {
      this.note.say(sentence(error), true);
    }
  }
}
