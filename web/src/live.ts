// Every page loads this. It brings the page to life, and loads the heavy parts only on demand.

import { keepForOffline } from "./offline/register";
import { storedPacks } from "./packs/stored";
import { showOnHome } from "./progress/home";
import { markLinks } from "./progress/links";
import { recheckChanged } from "./progress/standing";
import { offerPlay, offerPractise } from "./reading/lesson";
import { offerStills } from "./reading/motion";
import { mendSearch } from "./reading/search";
import { keepThePage } from "./reading/shortcuts";
import { mendTheme } from "./reading/theme";
import { outline, unitNamed } from "./site";

outline().units.push(...storedPacks());
keepThePage();
mendTheme();
mendSearch();
offerStills();

const OFFERS = { play: offerPlay, practise: offerPractise };

for (const place of document.querySelectorAll<HTMLElement>("[data-live][data-unit]")) {
  const unit = unitNamed(place.dataset.unit);
  place.classList.add("tk");
  if (unit) OFFERS[place.dataset.live as keyof typeof OFFERS](place, unit);
}

const packs = document.querySelector<HTMLElement>("[data-live=packs]");
if (packs) import("./packs/page").then(({ showPacks }) => showPacks(packs));

document.querySelectorAll<HTMLElement>("[data-live=progress]").forEach(showOnHome);
if (markLinks()) {
  recheckChanged();
  document.addEventListener("visibilitychange", recheckChanged);
}
keepForOffline();
