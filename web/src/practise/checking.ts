// Gets verdicts from Python, one task at a time, and remembers them with the code that they are for.

import { Lost, type Python } from "../python";
import { release } from "../site";
import { readJson, write } from "../storage";
import { browserTasks, loadStage, type Stage, stageOf, type Task, type Verdict } from "./course";
import { workIn } from "./work";

/** Python stops most endless loops itself, well within this. The rest end with the worker. */
export const PATIENCE_SECONDS = 12;

export const TOO_SLOW =
  "Your code ran for too long and was stopped. It is probably in an endless loop, " +
  "or waiting for something that never happens.";
export const CRASHED =
  "Python itself ended while your code was running. " +
  "Does the code recurse without end, or fill the memory?";

interface Result {
  /** What was checked, and by which release. */
  of: string;
  verdicts: Verdict[];
}

const signature = (stage: Stage) => JSON.stringify([release(), workIn(stage.folder)]);

/** Return the verdicts of the last check, and whether nothing has changed since. */
export function lastCheck(stage: Stage): { verdicts: Verdict[]; fresh: boolean } {
  const result = readJson<Result>(`verdicts/${stage.number}`);
  return { verdicts: result?.verdicts ?? [], fresh: result?.of === signature(stage) };
}

export async function check(
  python: Python,
  stage: Stage,
  onTask: (task: Task) => void = () => {},
): Promise<Verdict[]> {
  const [of, work] = [signature(stage), workIn(stage.folder)];
  const verdicts: Verdict[] = [];
  let begun = false;
  for (const task of browserTasks(stage)) {
    if (!begun) {
      await python.call("prepare", [stage.number]);
      await python.call("begin_check", [stage.number, work, verdicts]);
      begun = true;
    }
    onTask(task);
    try {
      verdicts.push(await python.call<Verdict>("next_verdict", [], PATIENCE_SECONDS));
    } catch (error) {
      if (!(error instanceof Lost)) throw error;
      console.warn(error);
      verdicts.push(verdictOnLost(stage, task, error));
      begun = false;
    }
  }
  write(`verdicts/${stage.number}`, JSON.stringify({ of, verdicts }));
  write(`progress/${stage.number}`, `${summary(stage, verdicts)}.`);
  return verdicts;
}

function verdictOnLost(stage: Stage, { name, file, points }: Task, { hung }: Lost): Verdict {
  const [status, message] = hung ? (["timeout", TOO_SLOW] as const) : (["error", CRASHED] as const);
  return { name, file: `${stage.folder}/${file}`, status, score: 0, max_score: points, message };
}

export function summary(stage: Stage, verdicts: Verdict[]): string {
  const tasks = browserTasks(stage);
  const done = verdicts.filter((verdict) => verdict.status === "passed");
  const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
  const points = `${sum(done.map((v) => v.score))}/${sum(tasks.map((task) => task.points))}`;
  return `${done.length} of ${tasks.length} tasks done · ${points} points`;
}

/** Return the stages before this one whose every task passes, checking those that have changed. */
export async function passedBefore(python: Python, number: number): Promise<number[]> {
  const passed = [];
  for (const earlier of new Set(Object.keys(workIn()).map(stageOf))) {
    if (earlier >= number) continue;
    const stage = await loadStage(earlier);
    const last = lastCheck(stage);
    const verdicts = last.fresh ? last.verdicts : await check(python, stage);
    if (verdicts.every((verdict) => verdict.status === "passed")) passed.push(earlier);
  }
  return passed;
}
