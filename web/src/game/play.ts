// Plays a finished stage, in place of its picture.

import { button, el, fill, sentence } from "../dom";
import { contentsOf, fileButton, saveAs } from "../files";
import { Note } from "../prose";
import { Lost, Python } from "../python";
import { download } from "../site";
import { Loop } from "./loop";
import { Saves } from "./saves";

const FULL_GAME = 13;

export async function play(place: HTMLElement, stage: number): Promise<void> {
  const { folder } = await (await download(`stages/${stage}.json`)).json();
  const python = new Python({
    module: "game.browser.service",
    name: "GameService",
    zips: ["game.zip"],
    signals: false,
  });
  const note = new Note();
  const complain = (error: unknown) => note.say(sentence(error), true);
  const saves =
    stage === FULL_GAME
      ? new Saves(complain, (changes) => python.call("take_in", [changes]).catch(complain))
      : undefined;
  const failed = (error: unknown) => {
    const cause = sentence(error).trim().split("\n").at(-1)!;
    cabinet.showTrouble(error instanceof Lost ? `The game has stopped. ${cause}` : cause, start);
  };
  const loop = new Loop(python, stage, { frame: (f) => saves?.keep(f.saves ?? {}), failed });
  const { cabinet } = loop;

  async function start(): Promise<void> {
    cabinet.show(python.progress);
    cabinet.focus();
    try {
      await python.call("start", [`solutions.${folder}`, (await saves?.load()) ?? {}]);
      await loop.start();
    } catch (error) {
      failed(error);
    }
  }

  async function open(file: File): Promise<void> {
    note.say(`Opening ${file.name}…`);
    loop.stop();
    try {
      note.say(await python.call<string>("open_file", [file.name, await contentsOf(file)]));
    } catch (error) {
      complain(error);
    }
    await loop.start().catch(failed);
    cabinet.focus();
  }

  const saveAll = () =>
    python.call<string>("zip_saves", []).then((zip) => saveAs("tanchiki-saves.zip", zip), complain);
  const extras = el(
    "div",
    { className: "tk-row tk-extras" },
    fileButton("Open a level or replay", "", open),
    button("Download my saves", "", saveAll),
  );
  place.classList.remove("tk-poster");
  fill(place, cabinet.element, note.element, saves && extras);
  cabinet.element.scrollIntoView({ block: "nearest" });
  await start();
}
