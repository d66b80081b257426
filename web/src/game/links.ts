// A level travels in a link as `#level=` and its code. No server ever sees what follows a `#`.

import { button, el } from "../dom";

const MARK = "#level=";

/** Return the code that this page's address holds, or "". */
export const linkedCode = () => (location.hash.startsWith(MARK) ? location.hash.slice(1) : "");

/** Return a link to a level, on this very page. */
const linkTo = (code: string) => new URL(MARK + code, location.href).href;

/** Put a level's link on the clipboard, if the browser allows that. */
export function copyLink(code: string): void {
  navigator.clipboard?.writeText(linkTo(code)).catch(() => {});
}

/** Shows the latest link, since some browsers copy only in answer to a click of their own. */
export class LinkRow {
  private readonly field = el("input", { readOnly: true, ariaLabel: "Link to your level" });
  private readonly copy = button("Copy the link", "", () => {
    this.field.select();
    // Unlike `navigator.clipboard`, this works on a site that is served without HTTPS.
    if (document.execCommand("copy")) this.copy.textContent = "Copied";
  });
  readonly element = el("div", { className: "tk-row tk-sharing", hidden: true }, this.field, this.copy);

  show(code: string): void {
    this.field.value = linkTo(code);
    this.copy.textContent = "Copy the link";
    this.element.hidden = false;
  }
}
