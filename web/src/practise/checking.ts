// Gets verdicts from Python, one task at a time, and remembers them with the code that they are for.

import { storedPacks } from "../packs/stored";
import { remember, signature, standingOf } from "../progress/standing";
import { readFile, replaceWork, workIn } from "../progress/work";
import { Lost, Python } from "../python";
import { type UnitOutline, unitNamed } from "../site";
import { browserTasks, type Files, loadUnit, type Task, type Unit, type Verdict } from "./course";

/** Python stops most endless loops itself, well within this. The rest end with the worker. */
export const PATIENCE_SECONDS = 12;
/** For a task that plays whole matches. */
const LONG_PATIENCE_SECONDS = 600;

const TOO_SLOW =
  "Your code ran for too long and was stopped. It is probably in an endless loop, " +
  "or waiting for something that never happens.";
const CRASHED =
  "Python itself ended while your code was running. " +
  "Does the code recurse without end, or fill the memory?";

export const whyLost = ({ hung }: Lost) => (hung ? TOO_SLOW : CRASHED);

export const coursePython = () =>
  new Python({
    module: "course.browser.service",
    name: "CourseService",
    zips: ["game.zip", "course.zip"],
    signals: true,
    setUp: storedPacks().map(({ name, pack }) => ({
      method: "add_pack",
      json: JSON.stringify([name, pack.zip, pack.student]),
    })),
  });

/** The one that the page's editor uses. It starts with the first call. */
export const editorsPython = coursePython();

export async function check(
  python: Python,
  unit: Unit,
  onTask: (task: Task) => void = () => {},
): Promise<Verdict[]> {
  await upgrade(python, unit);
  const [of, work] = [signature(unit), workIn()];
  const verdicts: Verdict[] = [];
  let begun = false;
  for (const task of browserTasks(unit)) {
    if (!begun) {
      await python.call("prepare", [unit.name]);
      await python.call("begin_check", [unit.name, work, verdicts]);
      begun = true;
    }
    onTask(task);
    try {
      const seconds = task.needs_time ? LONG_PATIENCE_SECONDS : PATIENCE_SECONDS;
      verdicts.push(await python.call<Verdict>("next_verdict", [], seconds));
    } catch (error) {
      if (!(error instanceof Lost)) throw error;
      console.warn(error);
      verdicts.push(verdictOnLost(unit, task, error));
      begun = false;
    }
  }
  const wiring = `${unit.folder}/wiring.py` in work ? await tryWiring(python, unit, work) : "";
  remember(unit, { of, verdicts, wiring });
  return verdicts;
}

async function tryWiring(python: Python, unit: Unit, work: Files): Promise<string> {
  await python.call("prepare_game", [unit.name]);
  return python.call<string>("try_wiring", [unit.name, work], PATIENCE_SECONDS).catch(whyLost);
}

/** Do to the files that hold no task what `tanks init` does, in case they are an old release's. */
async function upgrade(python: Python, { name, folder, allTasks, starters }: Unit): Promise<void> {
  const work = workIn(folder);
  for (const { file } of allTasks) delete work[`${folder}/${file}`];
  if (Object.keys(work).length === 0) return;
  const upgraded = await python.call<Files>("upgrade", [name, work]);
  const changes = Object.entries(upgraded)
    .filter(([path]) => readFile(path) === work[path]) // She may have typed meanwhile.
    .map(([path, text]) => [path, text === starters[path.slice(folder.length + 1)] ? null : text]);
  replaceWork(Object.fromEntries(changes), "before the course was updated");
}

function verdictOnLost(unit: Unit, { name, file, points }: Task, lost: Lost): Verdict {
  const [status, message] = [lost.hung ? "timeout" : "error", whyLost(lost)] as const;
  return { name, file: `${unit.folder}/${file}`, status, score: 0, max_score: points, message };
}

export async function checkIfChanged(python: Python, units: UnitOutline[]): Promise<void> {
  for (const unit of units) {
    if (standingOf(unit).state === "changed") await check(python, await loadUnit(unit));
  }
}

/** Check in a Python of their own, which holds up no editor. */
export async function checkApart(units: UnitOutline[]): Promise<void> {
  const python = coursePython();
  await checkIfChanged(python, units).finally(() => python.end());
}

export const earlierThan = (unit: UnitOutline) => unit.earlier.flatMap((n) => unitNamed(n) ?? []);
