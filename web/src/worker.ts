// Runs one Python service, off the page's thread. `python.ts` is the other end.

import type { PyodideInterface } from "pyodide";
import type { Reply, Request, Start } from "./python";
import { download, outline } from "./site";
import { filesIn, layOut } from "./unpacking";

declare const PYODIDE_FOLDER: string;

const ROOT = "/tanchiki";
const WASM = "application/wasm";
const SIGINT = 2;
const MILLISECONDS_BETWEEN_SIGNALS = 100;
const MOST_BYTES = 512 * 2 ** 20;
const BYTES_PER_PAGE = 2 ** 16;

const send = (reply: Reply) => postMessage(reply);
const fail = (error: unknown) => send({ fault: `${error}` });

/**
 * Fetch the files, and report how much has arrived. Pyodide does its own fetching, and tells nobody
 * if that fails, so it is handed these.
 */
function fetchAll(paths: string[], guarded: boolean): Map<string, Promise<Response>> {
  const size = (path: string) => outline().files[path]!.size;
  const total = paths.reduce((sum, path) => sum + size(path), 0);
  let arrived = 0;
  const fetchOne = async (path: string) => {
    const response = await download(path, guarded);
    send({ progress: (arrived += size(path)) / total });
    // A browser keeps the machine code that it makes, but only for the very response that it gave.
    if (response.headers.get("Content-Type") === WASM) return response;
    // WebAssembly insists on this header, and not every server sends it.
    return new Response(response.body, { headers: { "Content-Type": WASM } });
  };
  const giveUp = (error: unknown) => new Promise<never>(() => fail(error)); // The page ends us now.
  const files = new Map(paths.map((path) => [path, fetchOne(path).catch(giveUp)]));
  self.fetch = (url) =>
    files.get(`${url}`.split("/live/").at(-1)!) ?? Promise.reject(new TypeError());
  return files;
}

async function unzip(response: Promise<Response>) {
  return filesIn(new Uint8Array(await (await response).arrayBuffer()));
}

/**
 * Signal Python several times a second while it runs, so that it can stop an endless loop and name
 * the line. It polls slot 0 of this buffer, which is meant to be memory shared with the page. That
 * takes special headers, so a getter that looks at the clock stands in for it.
 */
function signalNowAndThen(pyodide: PyodideInterface): void {
  let polls = 0;
  let due = 0;
  const buffer = {
    get 0() {
      if (++polls % 16 || performance.now() < due) return 0;
      due = performance.now() + MILLISECONDS_BETWEEN_SIGNALS;
      return SIGINT;
    },
    set 0(_: number) {},
  };
  pyodide.setInterruptBuffer(buffer as unknown as Int32Array);
}

/** Give code that eats memory a `MemoryError`, before the browser has to end the whole tab. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number) {
    if (this.buffer.byteLength + pages * BYTES_PER_PAGE > MOST_BYTES) throw new RangeError();
    return grow.call(this, pages);
  };
}

async function boot({ module, name, zips, signals, outline, guarded }: Start): Promise<void> {
  Object.assign(self, { OUTLINE: outline });
  const pyodides = (path: string) => path.startsWith(PYODIDE_FOLDER) && !path.endsWith(".mjs");
  const files = fetchAll([...Object.keys(outline.files).filter(pyodides), ...zips], guarded);
  const archives = Promise.all(zips.map((zip) => unzip(files.get(zip)!)));
  const indexURL = new URL(PYODIDE_FOLDER, import.meta.url).href;
  const { loadPyodide }: typeof import("pyodide") = await import(`${indexURL}pyodide.mjs`);
  const env = { TANCHIKI_HOME: "/saves", PYTHONHASHSEED: "0" };
  const pyodide = await loadPyodide({ indexURL, env });
  for (const archive of await archives) layOut(pyodide, ROOT, archive);
  pyodide.runPython(`import gc, sys; sys.path.insert(0, '${ROOT}'); gc.disable()`);
  const call = pyodide.pyimport(module)[name]().call;
  pyodide.runPython("gc.freeze(); gc.enable()"); // What has been imported is never garbage.
  limitMemory();
  if (signals) signalNowAndThen(pyodide);

  onmessage = ({ data }: MessageEvent<Request>) => {
    try {
      send({ json: call(data.method, data.json) });
    } catch (error) {
      fail(error);
    }
  };
  send({ json: "{}" });
}

onmessage = ({ data }: MessageEvent<Start>) => boot(data).catch(fail);
