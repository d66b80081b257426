// Plays a finished stage, in place of its picture.

import { button, el, fill, sentence } from "../dom";
import { contentsOf, fileButton, saveAs } from "../files";
import { Note } from "../prose";
import { Lost, Python } from "../python";
import { download } from "../site";
import { Loop } from "./loop";
import type { Frame } from "./messages";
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
  let unsaved = false;
  const frame = (latest: Frame) => {
    unsaved = latest.unsaved;
    saves?.keep(latest.saves ?? {});
  };
  const loop = new Loop(python, stage, { frame, failed });
  const { cabinet } = loop;

  async function start(): Promise<void> {
    cabinet.show(python.progress);
    cabinet.present();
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
      cabinet.present();
    } catch (error) {
      complain(error);
    }
    await loop.start().catch(failed);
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
  addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
  await start();
}
