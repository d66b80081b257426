// What the site's build says of the course, and the way to its files, wherever it is served from.

import type { Pack } from "./packs/stored";

/** A stage, a workshop or a project. Its `name` is the one that `tanks` takes. */
export interface UnitOutline {
  name: string;
  label: string;
  title: string;
  folder: string;
  /** The package of the stage that plays it, and the module of its mod if it is one. */
  plays: [string, string];
  /** Whether it needs the Build key, though its stage does not. */
  builds: boolean;
  earlier: string[];
  /** The tasks that can be done in a browser, and what they are worth. */
  tasks: string[];
  points: number;
  /** Whether there is a game to show beside its editor. */
  previews?: boolean;
  /** Only for a teacher's pack, which the site itself does not have. */
  pack?: Pack;
}

/** `course/authoring/site/live.py` puts this at the top of `live.js`. */
export interface Outline {
  release: string;
  offline: boolean;
  /** Changes whenever a verdict might. */
  checkers: string;
  /** The comment by which a submission's zip is known. */
  submission: string;
  units: UnitOutline[];
  files: Record<string, { hash: string; size: number }>;
}

declare const OUTLINE: Outline;

export const outline = () => OUTLINE;

export const unitNamed = (name?: string) => OUTLINE.units.find((unit) => unit.name === name);

/** Return the unit that a path such as `stage04_collisions/boxes.py` is in. */
export const unitOf = (path: string) => OUTLINE.units.find((u) => path.startsWith(`${u.folder}/`));

export const heading = ({ label, title }: UnitOutline) =>
  /^stage /.test(label) ? `S${label.slice(1)}: ${title}` : title;

export const home = new URL("../", import.meta.url);

export const lessonOf = ({ folder, pack }: UnitOutline) =>
  pack ? `${home}pack/?name=${folder}` : `${home}lessons/${folder}/`;

/** The address names the file's contents, so that no cache can give another release's. */
export const address = (path: string) =>
  `${home}live/${path}?v=${encodeURIComponent(OUTLINE.files[path]!.hash)}`;

const plainFetch = fetch.bind(globalThis);

/** Whether our service worker answers this page. It checks a file's hash once, as it fetches it. */
export const isGuarded = () => navigator.serviceWorker?.controller?.scriptURL === `${home}sw.js`;

/** Fails if the server has moved on to another release since this page was loaded. */
export async function download(path: string, guarded = isGuarded()): Promise<Response> {
  const integrity = guarded ? "" : OUTLINE.files[path]!.hash;
  const response = await plainFetch(address(path), { integrity });
  if (!response.ok) throw new Error(`${path}: error ${response.status}`);
  return response;
}

export const NOT_LOADED = "could not be loaded. Check that you are online, or reload the page.";
