// Calls the methods of a Python service in a worker, and starts a new worker if that one is lost.

import { el } from "./dom";
import { address, isGuarded, NOT_LOADED, type Outline, outline } from "./site";

export interface Boot {
  /** Where the service's class is, and what it is called. */
  module: string;
  name: string;
  zips: string[];
  signals: boolean;
  /** Calls that each new worker gets first. */
  setUp?: Request[];
}
export type Start = Boot & { outline: Outline; guarded: boolean };
export type Request = { method: string; json: string };
export type Reply = { progress: number } | { json: string } | { fault: string };

/** Python had to be ended in the middle of a call: it hung, or it crashed. */
export class Lost extends Error {
  constructor(
    message: string,
    readonly hung = false,
  ) {
    super(message);
  }
}

export class Python {
  private readonly bar = el("progress", { max: 1, ariaLabel: "Loading Python" });
  private readonly label = el("span");
  /** Shows itself while Python is loading. */
  readonly progress = el("div", { className: "tk-loading", hidden: true }, this.label, this.bar);

  private worker?: Worker;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly boot: Boot) {}

  /** Call a method when the earlier calls are done. End Python if it takes over `seconds`. */
  call<Value = void>(method: string, args: unknown[], seconds?: number): Promise<Value> {
    const result = this.queue.then(async () => {
      const worker = this.worker ?? (await this.start());
      const json = await this.ask(worker, { method, json: JSON.stringify(args) }, seconds);
      const reply: { value: Value; refusal?: string } = JSON.parse(json);
      if (reply.refusal !== undefined) throw new Error(reply.refusal);
      return reply.value;
    });
    this.queue = result.catch(() => {});
    return result;
  }

  end(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private async start(): Promise<Worker> {
    this.showProgress(0);
    try {
      const worker = new Worker(address("worker.js"), { type: "module" });
      await this.ask(worker, { ...this.boot, outline: outline(), guarded: isGuarded() });
      for (const request of this.boot.setUp ?? []) await this.ask(worker, request);
      return (this.worker = worker);
    } catch (error) {
      console.error(error);
      throw new Error(`Python ${NOT_LOADED}`);
    } finally {
      this.progress.hidden = true;
    }
  }

  private ask(worker: Worker, message: Start | Request, seconds?: number): Promise<string> {
    let timer: number | undefined;
    return new Promise<string>((resolve, reject) => {
      const lose = (error: Lost) => {
        worker.terminate();
        this.worker = undefined;
        reject(error);
      };
      if (seconds) timer = setTimeout(() => lose(new Lost("No answer.", true)), seconds * 1000);
      worker.onerror = (event) => lose(new Lost(event.message));
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("json" in data) resolve(data.json);
        else if ("fault" in data) lose(new Lost(data.fault));
        else if (!this.worker) this.showProgress(data.progress);
      };
      worker.postMessage(message);
    }).finally(() => clearTimeout(timer));
  }

  private showProgress(share: number): void {
    this.progress.hidden = false;
    if (share < 1) this.bar.value = share;
    else this.bar.removeAttribute("value");
    this.label.textContent =
      share < 1 ? `Fetching Python… ${Math.floor(share * 100)}%` : "Starting Python…";
  }
}
