// Text that outlasts the page. What the browser refuses to store lives on here until the tab closes.

/** The number is the version of the format. */
const PREFIX = "tanchiki/1/";
const PROBE = `${PREFIX}probe`;

const unstored = new Map<string, string | null>();
const watchers: (() => void)[] = [];
let due = false;

function tellWatchers(): void {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    for (const watcher of watchers) watcher();
    due = false;
  });
}

/** Call `watcher` now, and after each change by this tab or another. */
export function watch(watcher: () => void): void {
  if (watchers.push(watcher) === 1) {
    addEventListener("storage", ({ key }) => key === PROBE || tellWatchers());
    // A page that was asleep, or was gone back to, has heard nothing meanwhile.
    document.addEventListener("visibilitychange", tellWatchers);
  }
  watcher();
}

export function read(key: string): string | null {
  if (unstored.has(key)) return unstored.get(key) ?? null;
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Store a value, or remove it if it is null. Return whether it will outlast the page. */
export function write(key: string, value: string | null): boolean {
  if (value !== read(key)) tellWatchers();
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, value);
    return false;
  }
}

export function readJson<Value>(key: string): Value | null {
  try {
    return JSON.parse(read(key) ?? "null");
  } catch {
    return null;
  }
}

/** Return the rest of each key that begins with `start`, in order. */
export function keysUnder(start: string): string[] {
  const keys = new Set(unstored.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
    }
  } catch {
    // Storage is blocked, so there is nothing in it.
  }
  const found = [...keys].filter((key) => key.startsWith(start) && read(key) !== null);
  return found.map((key) => key.slice(start.length)).sort();
}

/** Try again to store what was refused under `start`. Return whether all of it is now safe. */
export function allStored(start: string): boolean {
  const waiting = [...unstored].filter(([key]) => key.startsWith(start));
  return waiting.every(([key, value]) => write(key, value));
}

let asked = false;

/** Ask the browser not to clear the site's storage. Some ask the reader, so wait for a reason. */
export function askToKeep(): void {
  if (!asked) navigator.storage?.persist?.().catch(() => {});
  asked = true;
}

/** Return what stands in the way of storing things, if anything does. */
export function obstacle(): "blocked" | "full" | null {
  try {
    localStorage.setItem(PROBE, "");
    localStorage.removeItem(PROBE);
    return null;
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError"
      ? "full"
      : "blocked";
  }
}
