// The folder that `tanks share --web` makes, as a zip that itch.io takes as it is.

import { strToU8, unzipSync, zipSync } from "fflate";
import { saveAs } from "../files";
import { standingOf } from "../progress/standing";
import { workIn } from "../progress/work";
import { Python } from "../python";
import { home, NOT_LOADED, outline } from "../site";

const SECONDS = 60;

export async function shareGame(): Promise<string> {
  const done = outline().units.filter((unit) => standingOf(unit).state === "done");
  // Trying the game changes its tables, so it gets a Python of its own.
  const python = new Python({
    module: "course.browser.sharing",
    name: "SharingService",
    zips: ["game.zip", "course.zip"],
    signals: false,
  });
  const args = [done.map(({ name }) => name), workIn()];
  type Shared = { page: string; file: string; news: string };
  const shared = await python.call<Shared>("page", args, SECONDS).finally(() => python.end());
  const player = await fetch(`${home}player.zip?v=${outline().release}`).catch(() => undefined);
  if (!player?.ok) throw new Error(`The web player ${NOT_LOADED}`);
  const files = unzipSync(new Uint8Array(await player.arrayBuffer()));
  const zip = zipSync({ ...files, "index.html": strToU8(shared.page) }, { level: 1 });
  saveAs(shared.file, zip as Uint8Array<ArrayBuffer>);
  return `${shared.news} Upload ${shared.file} to itch.io as an HTML game, or unzip it for GitHub Pages.`;
}
