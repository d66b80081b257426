// Reports keys, the mouse, fingers and gamepads. What they mean is for Python to say.

import { isTyping } from "../reading/shortcuts";
import type { Frame, Send } from "./messages";

/** Gives the latest frame, or nothing of one before the first. */
type Now = () => Partial<Frame>;

/** Tab is the keyboard's way out of the game. */
const BROWSERS_KEYS = /^(Tab|F5|F11|F12)$/;
const LEVEL_EDITORS_SHORTCUTS = /^(Key)?[AOSYZ]$/i;
const STUDY_KEYS = /^Key[PNG]$/;
/** The bit of each button in `MouseEvent.buttons`, and its number in `game.engine.mouse`. */
const MOUSE_BUTTONS = [
  [1, 1],
  [4, 2],
  [2, 3],
] as const;
const WHEEL = { up: 4, down: 5, pixels: 40 };
/** A press this soon after the window got the focus is what gave it the focus. */
const RETURN_MILLISECONDS = 100;

export function watchKeys(target: HTMLElement, send: Send, now: Now): void {
  const held = new Set<string>();
  // No page can refuse Ctrl+W, but it can have the browser ask first.
  addEventListener("beforeunload", (event) => {
    const firing = held.has("ControlLeft") || held.has("ControlRight");
    if (firing && now().controlPlays) event.preventDefault();
  });
  target.addEventListener("blur", () => held.clear());
  document.addEventListener("paste", ({ clipboardData }) => {
    if (document.activeElement === target) send("paste", clipboardData?.getData("text") ?? "");
  });
  target.onkeydown = target.onkeyup = (event) => {
    const down = event.type === "keydown";
    const control = event.ctrlKey || event.metaKey;
    // Like `game.engine.keys.shortcut`, go by the printed letter if it is Latin, and else by place.
    const letter = /^[a-z]$/i.test(event.key) ? event.key : event.code;
    const shortcut = control && event.key.length === 1 && !LEVEL_EDITORS_SHORTCUTS.test(letter);
    const firing = event.ctrlKey && now().controlPlays;
    if (BROWSERS_KEYS.test(event.code) || (down && shortcut && !firing)) return;
    event.preventDefault();
    event.stopPropagation(); // The site has keys of its own, such as S for its search.
    if (!event.repeat) send("key", event.code, down, control, event.key, event.shiftKey);
    if (down && !control && [...event.key].length === 1) send("text", event.key);
    if (down) held.add(event.code);
    else held.delete(event.code);
    // While Command is down macOS reports no key coming up, so Cmd+S would steer for ever.
    if (event.metaKey) {
      for (const code of held) send("key", code, false, control);
      held.clear();
    }
  };
}

/** Pass on the keys that a lesson or a paused game asks for, even if the page has the keyboard. */
export function watchStrayKeys(wanted: () => boolean, send: Send, focus: () => void): void {
  document.addEventListener("keydown", (event) => {
    const plain = !(event.ctrlKey || event.metaKey || event.altKey || isTyping(event));
    if (!plain || event.defaultPrevented || !STUDY_KEYS.test(event.code) || !wanted()) return;
    event.preventDefault();
    send("key", event.code, true, false);
    focus();
  });
}

/** `target` takes the focus after the canvas inside it has heard of a press. */
export function watchPointer(
  canvas: HTMLCanvasElement,
  target: Element,
  send: Send,
  now: Now,
): void {
  let finger: number | undefined;
  let held = 0;
  let ignored = 0;
  let returned = -Infinity;
  addEventListener("focus", ({ timeStamp }) => (returned = timeStamp));

  const spot = ({ clientX, clientY }: MouseEvent): [number, number] => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return [((clientX - left) * canvas.width) / width, ((clientY - top) * canvas.height) / height];
  };
  // Only the first button down and the last one up have events of their own. The rest are moves.
  const mouse = (event: PointerEvent) => {
    const buttons = event.buttons & ~(ignored &= event.buttons);
    send("mouse", ...spot(event), 0, false);
    for (const [bit, number] of MOUSE_BUTTONS) {
      if ((buttons ^ held) & bit) send("mouse", ...spot(event), number, (buttons & bit) > 0);
    }
    held = buttons;
  };
  const report = (phase: "down" | "move" | "up" | "cancel") => (event: PointerEvent) => {
    const away =
      document.activeElement !== target || event.timeStamp - returned < RETURN_MILLISECONDS;
    if (phase === "down") canvas.setPointerCapture(event.pointerId);
    if (event.pointerType === "mouse") {
      // A click that only comes back to the game, or a drag from outside it, is not meant for it.
      if (phase === "down" ? away : !canvas.hasPointerCapture(event.pointerId))
        ignored = event.buttons;
      mouse(event);
    } else if (event.pointerId === finger || (finger === undefined && phase === "down")) {
      if (phase === "down" && away && !now().wantsText) return;
      finger = phase === "down" || phase === "move" ? event.pointerId : undefined;
      send("finger", phase, ...spot(event));
    }
  };
  canvas.onpointerdown = report("down");
  canvas.onpointermove = report("move");
  canvas.onpointerup = report("up");
  canvas.onpointercancel = report("cancel");
  canvas.oncontextmenu = (event) => event.preventDefault();

  let rolled = 0;
  canvas.onwheel = (event) => {
    if (!now().wantsWheel || document.activeElement !== target || event.ctrlKey) return;
    event.preventDefault();
    // A touchpad sends many small turns, where a wheel sends one for each notch.
    rolled += event.deltaY;
    if (Math.abs(rolled) < WHEEL.pixels) return;
    for (const down of [true, false])
      send("mouse", ...spot(event), rolled < 0 ? WHEEL.up : WHEEL.down, down);
    rolled = 0;
  };
}

/** Gives each player a pad. A player keeps theirs when the other one's is pulled out. */
export class Gamepads {
  private readonly seats: (number | undefined)[] = [undefined, undefined];
  private readonly reported = ["0,0,", "0,0,"];

  poll(send: Send): void {
    const pads = [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad !== null);
    this.seats.forEach((seat, player) => {
      const pad =
        pads.find((pad) => pad.index === seat) ?? pads.find((p) => !this.seats.includes(p.index));
      this.seats[player] = pad?.index;
      const [x = 0, y = 0] = pad?.axes.map((axis) => Math.round(axis * 20) / 20) ?? [];
      const pressed = pad?.buttons.flatMap((button, n) => (button.pressed ? [n] : [])) ?? [];
      const state = [x, y, pressed].join();
      if (state !== this.reported[player]) send("gamepad", player, x, y, pressed);
      this.reported[player] = state;
    });
  }
}
