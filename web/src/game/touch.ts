// The pad and the buttons for a touch screen.

import { el } from "../dom";
import { FIRST_STAGE, type Send } from "./messages";

/** Call `change` with a finger's events on `element` while it is down, and then with null. */
function follow(element: HTMLElement, change: (event: PointerEvent | null) => void): void {
  element.onpointerdown = (event) => {
    element.setPointerCapture(event.pointerId);
    element.classList.add("tk-held");
    change(event);
  };
  element.onpointermove = (event) => element.hasPointerCapture(event.pointerId) && change(event);
  element.onpointerup = element.onpointercancel = () => {
    element.classList.remove("tk-held");
    change(null);
  };
  element.oncontextmenu = (event) => event.preventDefault();
}

function pad(send: Send): HTMLElement {
  const knob = el("span", { className: "tk-knob" });
  const arrows = [0, 1, 2, 3].map(() => el("i"));
  const element = el(
    "div",
    { className: "tk-pad", role: "group", ariaLabel: "Steering pad" },
    ...arrows,
    knob,
  );
  follow(element, (event) => {
    const { left, top, width } = element.getBoundingClientRect();
    const reach = width / 3;
    const dx = event ? event.clientX - left - width / 2 : 0;
    const dy = event ? event.clientY - top - width / 2 : 0;
    const full = Math.max(reach, Math.hypot(dx, dy));
    knob.style.translate = `${(dx / full) * reach}px ${(dy / full) * reach}px`;
    send("thumb", dx / full, dy / full);
  });
  return element;
}

function touchButton(name: string, label: string, send: Send): HTMLElement {
  const element = el("div", { className: `tk-round tk-${name}`, role: "button" }, label);
  follow(element, (event) => send("button", name, event !== null));
  return element;
}

export function touchControls(stage: number, send: Send): HTMLElement[] {
  if (stage < FIRST_STAGE.pad) return [];
  const build = stage >= FIRST_STAGE.menus ? "Build\nBack" : "Build";
  const buttons = el(
    "div",
    { className: "tk-rounds" },
    stage >= FIRST_STAGE.build && touchButton("build", build, send),
    stage >= FIRST_STAGE.fire && touchButton("fire", "Fire", send),
  );
  return [pad(send), buttons];
}
