// Plays a finished stage, in place of its picture.

import { button, el, fill, sentence } from "../dom";
import { contentsOf, fileButton, fromBase64, saveAs } from "../files";
import { Note } from "../prose";
import { Lost, Python } from "../python";
import { agrees } from "../question";
import type { UnitOutline } from "../site";
import { linkedCode, LinkRow } from "./links";
import { Loop } from "./loop";
import { type Changes, FIRST_STAGE, type Frame, stageOf } from "./messages";
import { Parting } from "./parting";
import { Saves } from "./saves";

const NOT_STORING =
  "This browser's storage is full or blocked, so scores, progress and levels are not being " +
  "saved. Press “Download my saves” before you close this tab.";

const BOOT = { module: "game.browser.service", name: "GameService", zips: ["game.zip"], signals: false };

/** A shared game brings a service of its own, and its own way of naming the `game`. */
export async function play(
  place: HTMLElement,
  unit: UnitOutline,
  { boot, game } = { boot: BOOT, game: unit.plays[0] },
): Promise<void> {
  const stage = stageOf(unit);
  const python = new Python(boot);
  const [note, warning] = [new Note(true), new Note()];
  const link = new LinkRow();
  const complain = (error: unknown) => note.say(sentence(error), true);
  const takeIn = (changes: Changes) => python.call("take_in", [changes]).catch(complain);
  const kept = stage >= FIRST_STAGE.saves && { saves: new Saves(takeIn), parting: new Parting() };

  let unsaved = false;
  let downloaded = false;
  async function keep(changes: Changes): Promise<boolean> {
    if (!kept) return true;
    const isNew = Object.keys(changes).length > 0;
    if (isNew) downloaded = false;
    const stored = await kept.saves.keep(changes);
    if (isNew && !stored) cabinet.send("unstored");
    warning.say(kept.saves.working ? "" : NOT_STORING, true);
    return stored;
  }
  function frame(latest: Frame): void {
    unsaved = latest.unsaved;
    if (latest.levelCode) link.show(latest.levelCode);
    if (latest.saves) keep(latest.saves);
    if (kept && latest.parting) kept.parting.keep(latest.parting).catch(() => {});
  }
  function failed(error: unknown): void {
    const cause = sentence(error).trim().split("\n").at(-1)!;
    cabinet.showTrouble(error instanceof Lost ? `The game has stopped. ${cause}` : cause, start);
  }
  const loop = new Loop(python, stage, { frame, failed });
  const { cabinet } = loop;

  async function begin(partings: object[]): Promise<boolean> {
    const args = [game, kept ? await kept.saves.load() : {}, partings, unit.plays[1]];
    const { news, saves } = await python.call<{ news: string; saves: Changes }>("start", args);
    note.say(news);
    return keep(saves);
  }

  async function start(): Promise<void> {
    cabinet.show(python.progress);
    cabinet.present();
    try {
      await (kept ? kept.parting.collect(begin) : begin([]));
      await (kept && linkedCode() ? openLink() : loop.start());
    } catch (error) {
      failed(error);
    }
  }

  const openFile = (file: File) =>
    open(file.name, "open_file", async () => [file.name, await contentsOf(file)]);
  const openLink = () => open("the shared level", "open_link", async () => [linkedCode()]);

  async function open(name: string, method: string, read: () => Promise<string[]>): Promise<void> {
    note.say(`Opening ${name}…`);
    const question = `Opening ${name} ends the game that you are playing. Its score is kept.`;
    loop.stop();
    try {
      const args = await read();
      let news = await python.call<string | null>(method, args);
      if (news === null && (await agrees(place, question, "End the game", "Keep playing"))) {
        news = await python.call<string>(method, [...args, true]);
      }
      note.say(news ?? "");
      cabinet.present();
    } catch (error) {
      complain(error);
    }
    await loop.start().catch(failed);
  }

  async function saveAll(): Promise<void> {
    saveAs("tanchiki-saves.zip", fromBase64(await python.call<string>("zip_saves", [])));
    downloaded = true;
    note.say("");
  }

  const extras = el(
    "div",
    { className: "tk-row tk-extras" },
    fileButton("Open a level or replay", "", openFile),
    button("Download my saves", "", () => saveAll().catch(complain)),
    fileButton("Load saves", ".zip", openFile),
  );
  cabinet.element.addEventListener("click", () => note.dropTrouble());
  place.classList.remove("tk-poster");
  fill(place, cabinet.element, link.element, warning.element, note.element, kept && extras);
  addEventListener("beforeunload", (event) => {
    if (unsaved || (kept && kept.saves.atRisk && !downloaded)) event.preventDefault();
  });
  await start();
  if (kept) addEventListener("hashchange", () => linkedCode() && openLink());
}
