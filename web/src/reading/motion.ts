// Lets the reader stop the pictures that move, which no browser offers for an animated PNG.

import { button, el } from "../dom";
import { read, watch, write } from "../storage";

const PREFERS_STILL = matchMedia("(prefers-reduced-motion: reduce)");

const isStill = () => (read("pictures") ?? (PREFERS_STILL.matches ? "still" : "")) === "still";

/** A canvas is given a picture's first frame, whichever one is showing. */
function firstFrame(picture: HTMLImageElement): string {
  const canvas = el("canvas", { width: picture.naturalWidth, height: picture.naturalHeight });
  canvas.getContext("2d")!.drawImage(picture, 0, 0);
  return canvas.toDataURL();
}

export function offerStills(): void {
  for (const picture of document.querySelectorAll<HTMLImageElement>("img.moving")) {
    const toggle = button("", "tk-motion", () => write("pictures", isStill() ? "moving" : "still"));
    const frame = el("span", { className: "tk-moving" });
    picture.replaceWith(frame);
    frame.append(picture, toggle);
    const follow = () => {
      const still = isStill();
      toggle.title = toggle.ariaLabel = still ? "Let the pictures move" : "Stop the pictures";
      toggle.classList.toggle("tk-still", still);
      if (!still && picture.srcset) picture.removeAttribute("srcset");
      if (still && !picture.srcset && picture.complete && picture.naturalWidth) {
        picture.srcset = firstFrame(picture);
      }
    };
    picture.onload = follow;
    PREFERS_STILL.addEventListener("change", follow);
    watch(follow);
  }
}
