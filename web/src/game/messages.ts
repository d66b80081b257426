// What the page and `game/browser/session.py` say to each other.

/** Positions are in the canvas's own pixels. A stick runs from -1 to 1. */
export type GameEvent =
  | ["size", width: number, height: number]
  | ["key", code: string, down: boolean, control: boolean, printed?: string, shift?: boolean]
  | ["text", text: string]
  | ["mouse", x: number, y: number, button: number, down: boolean]
  | ["finger", phase: "down" | "move" | "up" | "cancel", x: number, y: number]
  | ["thumb", x: number, y: number]
  | ["button", name: string, down: boolean]
  | ["gamepad", player: number, x: number, y: number, pressed: number[]]
  | ["focus", focused: boolean]
  | ["fullScreen", full: boolean];

export type Send = (...event: GameEvent) => void;

export type Fit = [scale: number, left: number, top: number];
export type Box = [x: number, y: number, w: number, h: number];
export type Glyphs = Record<string, [x: number, y: number][]>;
export type Cue = [name: string, jingle: boolean];

/** The name of a method of `Painter`, and then its arguments. */
export type Stroke = [
  "place" | "rect" | "shade" | "circle" | "learn" | "text" | "sprite" | "remember" | "picture",
  ...unknown[],
];

/** Files of the game's data folder in base 64, by path. Null is a file that is gone. */
export type Changes = Record<string, string | null>;

export interface Frame {
  fit: Fit;
  strokes: Stroke[];
  cues: Cue[];
  volume: number;
  idle: boolean;
  fullScreen: boolean;
  /** Whether closing the page would lose a level that is being edited. */
  unsaved: boolean;
  saves?: Changes;
  /** Another program has taken over, and needs to be told the size. */
  restarted?: boolean;
  printed?: string;
}
