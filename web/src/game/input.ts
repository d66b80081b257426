// Reports keys, the mouse, fingers and gamepads. What they mean is for Python to say.

import type { Send } from "./messages";

/** Tab is the keyboard's way out of the game. */
const BROWSERS_KEYS = /^(Tab|F5|F11|F12)$/;
const LEVEL_EDITORS_SHORTCUTS = /^(Key)?[AOSYZ]$/i;

export function watchKeys(target: HTMLElement, send: Send): void {
  const held = new Set<string>();
  target.onkeydown = target.onkeyup = (event) => {
    const down = event.type === "keydown";
    const control = event.ctrlKey || event.metaKey;
    // Like `game.engine.keys.shortcut`, go by the printed letter if it is Latin, and else by place.
    const letter = /^[a-z]$/i.test(event.key) ? event.key : event.code;
    const shortcut = control && event.key.length === 1 && !LEVEL_EDITORS_SHORTCUTS.test(letter);
    if (BROWSERS_KEYS.test(event.code) || (down && shortcut)) return;
    event.preventDefault();
    event.stopPropagation(); // The site has keys of its own, such as N for the next page.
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

export function watchPointer(canvas: HTMLCanvasElement, send: Send): void {
  const report = (phase: "down" | "move" | "up" | "cancel") => (event: PointerEvent) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const x = ((event.clientX - left) * canvas.width) / width;
    const y = ((event.clientY - top) * canvas.height) / height;
    if (phase === "down") canvas.setPointerCapture(event.pointerId);
    if (event.pointerType === "mouse") {
      send("mouse", x, y, phase === "move" ? 0 : event.button + 1, phase === "down");
    } else if (event.pointerId === finger || (finger === undefined && phase === "down")) {
      finger = phase === "down" || phase === "move" ? event.pointerId : undefined;
      send("finger", phase, x, y);
    }
  };
  let finger: number | undefined;
  canvas.onpointerdown = report("down");
  canvas.onpointermove = report("move");
  canvas.onpointerup = report("up");
  canvas.onpointercancel = report("cancel");
  canvas.oncontextmenu = (event) => event.preventDefault();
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
