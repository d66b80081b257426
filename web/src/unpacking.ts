// Lays a zip out among Python's files. Few of them are ever read, so each is inflated only then.

import { Unzip, type UnzipFile, UnzipInflate } from "fflate";
import type { PyodideInterface } from "pyodide";

/** `Unzip` calls itself for each file in what it is given. */
const BYTES_AT_ONCE = 2 ** 17;

export function filesIn(zip: Uint8Array): UnzipFile[] {
  const files: UnzipFile[] = [];
  const reader = new Unzip((file) => files.push(file));
  reader.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += BYTES_AT_ONCE) {
    reader.push(zip.subarray(at, at + BYTES_AT_ONCE));
  }
  return files;
}

function inflate(file: UnzipFile): Uint8Array {
  const contents = new Uint8Array(file.originalSize!);
  let filled = 0;
  file.ondata = (error, part) => {
    if (error) throw error;
    contents.set(part, filled);
    filled += part.length;
  };
  file.start();
  return contents;
}

export function layOut({ FS }: PyodideInterface, root: string, files: UnzipFile[]): void {
  const folders = new Set(files.map(({ name }) => name.replace(/[^/]*$/, "")));
  for (const folder of folders) FS.mkdirTree(`${root}/${folder}`);
  for (const file of files) {
    // Emscripten's own lazy files set the same two fields.
    const node = FS.create(`${root}/${file.name}`);
    let contents: Uint8Array | undefined;
    Object.defineProperties(node, {
      usedBytes: { value: file.originalSize },
      contents: { get: () => (contents ??= inflate(file)), set: (value) => (contents = value) },
    });
  }
}
