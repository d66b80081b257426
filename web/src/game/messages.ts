// What the page and `game/browser/session.py` say to each other.

import type { Media } from "./media";
import type { UnitOutline } from "../site";

/** The stage in which each thing first does anything. */
export const FIRST_STAGE = { pad: 3, fire: 5, build: 12, menus: 13, sound: 13, saves: 13 };

/** Return the stage whose controls a unit's game has. */
export const stageOf = ({ name, earlier, builds }: UnitOutline) =>
  builds ? FIRST_STAGE.build : Number(name) || earlier.length;

/** Positions are in the canvas's own pixels. A stick runs from -1 to 1. */
export type GameEvent =
  | ["size", width: number, height: number]
  | ["key", code: string, down: boolean, control: boolean, printed?: string, shift?: boolean]
  | ["text", text: string]
  | ["paste", text: string]
  | ["line", text: string]
  | ["mouse", x: number, y: number, button: number, down: boolean]
  | ["finger", phase: "down" | "move" | "up" | "cancel", x: number, y: number]
  | ["thumb", x: number, y: number]
  | ["button", name: string, down: boolean]
  | ["gamepad", player: number, x: number, y: number, pressed: number[]]
  | ["pause"]
  | ["touch", touch: boolean]
  | ["unstored"]
  | ["focus", focused: boolean]
  | ["fullScreen", full: boolean];

export type Send = (...event: GameEvent) => void;

export type Fit = [scale: number, left: number, top: number];
export type Box = [x: number, y: number, w: number, h: number];
export type Glyphs = Record<string, [x: number, y: number][]>;
export type Cue = [name: string, jingle: boolean];
export type Ambience = [music: string, loops: string[]];

/** The name of a method of `Painter`, and then its arguments. */
export type Stroke = [
  (
    | ("place" | "rect" | "shade" | "circle" | "learn" | "text" | "sprite" | "ownSprite")
    | ("remember" | "retouch" | "picture")
  ),
  ...unknown[],
];

/** Files of the game's data folder in base 64, by path. Null is a file that is gone. */
export type Changes = Record<string, string | null>;

export interface Frame {
  fit: Fit;
  strokes: Stroke[];
  cues: Cue[];
  volume: number;
  ambience: Ambience;
  musicVolume: number;
  idle: boolean;
  fullScreen: boolean;
  /** Whether closing the page would lose a level that is being edited. */
  unsaved: boolean;
  pausable: boolean;
  wantsText: boolean;
  wantsWheel: boolean;
  /** Whether Ctrl is one of a player's keys. */
  controlPlays: boolean;
  /** Sent with the answer to each `size`. */
  media?: Media;
  /** The code of a level that the player has asked to share. */
  levelCode?: string;
  saves?: Changes;
  /** What to add to the saves if the page is left now. */
  parting?: Record<string, string>;
  /** It needs to be told the size again: another program has taken over, or the scaling changed. */
  refit: boolean;
  printed?: string;
}
