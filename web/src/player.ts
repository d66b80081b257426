// Plays the game that `tanks share --web` has put in a page.

import { play } from "./game/play";
import { outline } from "./site";

const place = document.querySelector<HTMLElement>("[data-game]")!;
const boot = {
  module: "course.sharing.service",
  name: "SharedService",
  zips: ["game.zip", "opener.zip"],
  signals: false,
};
play(place, outline().units[0]!, { boot, game: place.dataset.game! });
