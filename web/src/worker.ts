// Runs one Python service, off the page's thread. `python.ts` is the other end.

import type { PyodideInterface } from "pyodide";
import type { Boot, Reply, Request } from "./python";
import { contents, download, setVersion } from "./site";

declare const PYODIDE_FOLDER: string;

const SIGINT = 2;
const MILLISECONDS_BETWEEN_SIGNALS = 100;
const MOST_BYTES = 512 * 2 ** 20;
const BYTES_PER_PAGE = 2 ** 16;

const send = (reply: Reply) => postMessage(reply);
const fail = (error: unknown) => send({ fault: `${error}` });

/** Report how much has arrived. Pyodide does its own fetching, and tells nobody if that fails. */
function watchDownloads(total: number): void {
  const plainFetch = fetch;
  let arrived = 0;
  const count = async (body: ReadableStream<Uint8Array>) => {
    const reader = body.getReader();
    for (let piece; (piece = (await reader.read()).value); ) {
      send({ progress: (arrived += piece.length) / total });
    }
  };
  self.fetch = async (...request) => {
    try {
      const response = await plainFetch(...request);
      if (!response.ok) throw new Error(`${response.url}: error ${response.status}`);
      count(response.clone().body!).catch(fail);
      // WebAssembly insists on this header, and not every server sends it.
      const type = "application/wasm";
      const mislabelled =
        response.url.endsWith(".wasm") && response.headers.get("Content-Type") !== type;
      return mislabelled
        ? new Response(response.body, { headers: { "Content-Type": type } })
        : response;
    } catch (error) {
      fail(error);
      return new Promise(() => {}); // The page ends this worker now.
    }
  };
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

async function boot({ module, name, zips, signals }: Boot): Promise<void> {
  setVersion(location.search);
  const { sizes } = await contents();
  const fetched = (path: string) =>
    zips.includes(path) || (path.startsWith(PYODIDE_FOLDER) && !path.endsWith(".mjs"));
  watchDownloads(Object.keys(sizes).reduce((sum, p) => sum + (fetched(p) ? sizes[p]! : 0), 0));

  const archives = Promise.all(zips.map(async (zip) => (await download(zip)).arrayBuffer()));
  const indexURL = new URL(PYODIDE_FOLDER, import.meta.url).href;
  const { loadPyodide }: typeof import("pyodide") = await import(`${indexURL}pyodide.mjs`);
  const env = { TANCHIKI_HOME: "/saves", PYTHONHASHSEED: "0" };
  const pyodide = await loadPyodide({ indexURL, env });
  for (const zip of await archives) pyodide.unpackArchive(zip, "zip", { extractDir: "/tanchiki" });
  pyodide.runPython("import sys; sys.path.insert(0, '/tanchiki')");
  const call = pyodide.pyimport(module)[name]().call;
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

onmessage = ({ data }: MessageEvent<Boot>) => boot(data).catch(fail);
