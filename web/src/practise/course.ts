// A stage as `course/authoring/site/live.py` describes it, and a verdict as the checking engine gives it.

import { download } from "../site";

export interface Task {
  name: string;
  file: string;
  points: number;
  hints: string[];
  desktop: boolean;
}

export interface Stage {
  number: number;
  title: string;
  folder: string;
  tasks: Task[];
  starters: Files;
}

/** The text of files, by name or by path. */
export type Files = Record<string, string>;

export type Status = "passed" | "failed" | "todo" | "waiting" | "error" | "timeout";

export interface Verdict {
  name: string;
  file: string;
  status: Status;
  score: number;
  max_score: number;
  message: string;
  line?: number | null;
  output?: string;
}

export const loadStage = async (number: number): Promise<Stage> =>
  (await download(`stages/${number}.json`)).json();

export const browserTasks = (stage: Stage) => stage.tasks.filter((task) => !task.desktop);

/** Return the number of the stage that a path such as `stage04_collisions/boxes.py` is in. */
export const stageOf = (path: string) => Number(path.match(/\d+/)?.[0]);

export function listed(stages: number[]): string {
  const most = stages.slice(0, -1).join(", ");
  return most ? `stages ${most} and ${stages.at(-1)}` : `stage ${stages[0]}`;
}
