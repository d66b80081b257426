// What the theme leaves out of a keyboard's or a screen reader's reach.

const all = (selector: string) => document.querySelectorAll<HTMLElement>(selector);

/** The theme works its menus with labels of hidden checkboxes, which take no focus. */
function makeButton(label: HTMLElement, name: string): void {
  const box = (label as HTMLLabelElement).control as HTMLInputElement;
  const face = Object.assign(document.createElement("span"), { role: "button", tabIndex: 0 });
  face.className = "tk-label-button";
  face.ariaLabel = name;
  face.ariaExpanded = `${box.checked}`;
  box.addEventListener("change", () => (face.ariaExpanded = `${box.checked}`));
  face.onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    label.click();
  };
  label.append(face);
}

function mendDrawer(): void {
  const drawer = document.querySelector<HTMLInputElement>("#__drawer");
  const [opener] = all(".md-header__button[for=__drawer]");
  const [menu] = all(".md-sidebar--primary");
  if (!drawer || !opener || !menu) return;
  makeButton(opener, "Menu");
  all(".md-nav--primary .md-nav .md-nav__title[for]").forEach((back) => makeButton(back, "Back"));

  const stops = () =>
    [...menu.querySelectorAll<HTMLElement>("a, [tabindex='0']")].filter(
      (stop) => stop.offsetParent && getComputedStyle(stop).visibility === "visible",
    );
  const isDrawer = () => drawer.checked && opener.offsetParent;
  const enter = () => isDrawer() && stops()[0]?.focus({ preventScroll: true });
  drawer.addEventListener("change", enter);
  menu.addEventListener("change", enter);
  document.addEventListener("keydown", (event) => {
    if (!isDrawer()) return;
    if (event.key === "Escape") {
      drawer.click();
      opener.querySelector<HTMLElement>("[role=button]")!.focus();
    } else if (event.key === "Tab") {
      const round = stops();
      const next = round.indexOf(document.activeElement as HTMLElement) + (event.shiftKey ? -1 : 1);
      event.preventDefault();
      round.at(next % round.length)?.focus();
    }
  });
}

/** Let the arrow keys scroll code and tables that are wider than the page. */
function mendScrolling(): void {
  for (const box of all("pre > code, .md-typeset__scrollwrap")) {
    if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
  }
}

export function mendTheme(): void {
  mendDrawer();
  all(".md-search[role=dialog]").forEach((search) => (search.ariaLabel = "Search"));
  new ResizeObserver(mendScrolling).observe(all(".md-content")[0] ?? document.body);
}
