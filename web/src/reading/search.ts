// Two things that the theme's search gets wrong about code, and its haste.

import { el } from "../dom";
import { heading, lessonOf, outline } from "../site";

const MILLISECONDS_BEFORE_INDEXING = 5000;

const isBusy = () => document.querySelector("[aria-busy=true]");

/** The theme indexes the site as each page loads, which takes a core from Python's start. */
function indexLater(input: HTMLInputElement): void {
  const wanted = new Promise((go) => {
    input.addEventListener("focus", go);
    if (input.matches(":focus")) go(null);
    setInterval(() => isBusy() || go(null), MILLISECONDS_BEFORE_INDEXING);
  });
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    const send = () => postMessage.call(this, message);
    if (message?.data?.docs) wanted.then(send);
    else send();
  };
}

/** To the search, a dash before a word is an operator, and two are an error. */
function ignoreDashes(input: HTMLInputElement): void {
  const { get, set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value")!;
  Object.defineProperty(input, "value", {
    get: () => get!.call(input).replace(/(^|\s)-+/g, "$1"),
    set,
  });
}

/** The search ranks `fly_rocket` above `fly`, since it takes every word for the start of one. */
function putTaskFirst(input: HTMLInputElement, results: Element): void {
  const name = input.value.match(/^\W*(\w+)\W*$/)?.[1]!.toLowerCase() ?? "";
  const unit = outline().units.find(({ tasks }) => tasks.includes(name));
  if (!unit || results.querySelector(`li:first-child > a[href*="/lessons/"][href$="#${name}"]`))
    return;
  const words = [el("h2", {}, el("code", {}, name)), el("p", {}, `Your task in ${heading(unit)}`)];
  const article = el("article", { className: "md-search-result__article md-typeset" }, ...words);
  const link = el("a", { className: "md-search-result__link", tabIndex: -1 }, article);
  link.href = `${lessonOf(unit)}#${name}`;
  article.dataset.mdScore = `${Number.MAX_VALUE}`; // Enter follows the highest.
  results.prepend(el("li", { className: "md-search-result__item" }, link));
}

export function mendSearch(): void {
  const input = document.querySelector<HTMLInputElement>(".md-search__input");
  const results = document.querySelector(".md-search-result__list");
  if (!input || !results) return;
  indexLater(input);
  ignoreDashes(input);
  new MutationObserver(() => putTaskFirst(input, results)).observe(results, { childList: true });
}
