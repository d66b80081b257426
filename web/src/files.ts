// Files to and from the reader's own computer. Python gets and gives their contents in base 64.

import { button, el } from "./dom";

const MAX_MEGABYTES = 50;

export const fromBase64 = (text: string) => Uint8Array.from(atob(text), (c) => c.charCodeAt(0));

export function saveAs(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/zip" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function contentsOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    if (file.size > MAX_MEGABYTES * 2 ** 20) {
      throw new Error(`${file.name} is too large: the limit is ${MAX_MEGABYTES} MB.`);
    }
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.split(",")[1] ?? "");
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });
}

export function fileButton(label: string, accept: string, use: (file: File) => unknown) {
  const input = el("input", { type: "file", accept, hidden: true });
  input.onchange = () => {
    const file = input.files?.[0];
    input.value = ""; // So that the same file can be chosen again.
    if (file) use(file);
  };
  return el("span", {}, input, button(label, "", () => input.click()));
}
