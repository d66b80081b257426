// Asks before something is done that the reader might regret.

import { button, el } from "./dom";

/** Return whether the reader agrees. Escape, and a hasty Enter, both mean no. */
export function agrees(
  place: Element,
  question: string,
  yes: string,
  no: string,
): Promise<boolean> {
  const refuse = Object.assign(
    button(no, "", () => dialog.close()),
    { autofocus: true },
  );
  const agree = button(yes, "tk-primary", () => dialog.close("yes"));
  const dialog: HTMLDialogElement = el(
    "dialog",
    { className: "tk-question", ariaLabel: yes },
    el("p", {}, question),
    el("div", { className: "tk-row" }, refuse, agree),
  );
  place.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    };
  });
}
