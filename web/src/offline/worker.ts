// The service worker: keeps one whole release of the site, and serves it with or without a network.
// It never touches the reader's work, which is in other kinds of storage.

declare const self: ServiceWorkerGlobalScope;
/** `course/authoring/site/offline.py` puts this at the top of `sw.js`. */
declare const SITE: { release: string; pages: string[]; hashes: Record<string, string> };

const HOME = self.registration.scope;
const THEMES_FILES = /assets\/[\w./-]+\.(css|js)\b/g;
/** Where MkDocs and Zensical put theirs. A site has one or the other. */
const SEARCH_INDEXES = ["search/search_index.json", "search.json"];
const AT_ONCE = 4;

const shelf = () => caches.open(`tanchiki ${HOME}`);
const versionOf = (path: string) => SITE.hashes[path] ?? SITE.release;
/** A file that two releases share has one key, and so is not fetched again. */
const keyOf = (path: string) => `${HOME}${path}?v=${encodeURIComponent(versionOf(path))}`;
const pathOf = (url: URL) =>
  decodeURI(`${url.origin}${url.pathname}`.slice(HOME.length)).replace(/index\.html$/, "");

/** Fails if the server gives a file of another release, as it may in the midst of an upload. */
async function keep(cache: Cache, path: string): Promise<void> {
  if (await cache.match(keyOf(path))) return;
  const integrity = path.startsWith("live/") ? SITE.hashes[path] : "";
  const response = await fetch(keyOf(path), { integrity, cache: "no-cache", priority: "low" });
  if (response.status === 404 && SEARCH_INDEXES.includes(path)) return;
  const stranger =
    SITE.pages.includes(path) && !(await response.clone().text()).includes(SITE.release);
  if (!response.ok || stranger) throw new Error(`${path} is not of release ${SITE.release}`);
  // Under its proper type, which not every server gives, Python's machine code is kept too.
  const headers = path.endsWith(".wasm") ? { "Content-Type": "application/wasm" } : undefined;
  // A browser refuses a kept answer that came by a redirect.
  await cache.put(keyOf(path), new Response(await response.blob(), { headers }));
}

async function keepAll(): Promise<void> {
  const cache = await shelf();
  await keep(cache, "");
  const themes = (await (await cache.match(keyOf("")))!.text()).match(THEMES_FILES) ?? [];
  const queue = [...SITE.pages, ...themes, ...SEARCH_INDEXES, ...Object.keys(SITE.hashes)];
  const work = async () => {
    while (queue.length) await keep(cache, queue.shift()!);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

async function dropOtherReleases(): Promise<void> {
  const cache = await shelf();
  for (const { url } of await cache.keys()) {
    if (url !== keyOf(pathOf(new URL(url)))) await cache.delete(url);
  }
}

async function answer(request: Request): Promise<Response> {
  const url = new URL(request.url);
  const [path, wanted] = [pathOf(url), url.searchParams.get("v")];
  if (SITE.pages.includes(`${path}/`)) return Response.redirect(`${HOME}${path}/${url.search}`);
  const ours = wanted === null || wanted === versionOf(path) || wanted === SITE.release;
  const kept = ours && (await (await shelf()).match(keyOf(path)));
  // Our pages leave it to us to check a file that they ask for by its hash.
  return kept || fetch(request, wanted?.startsWith("sha256-") ? { integrity: wanted } : {});
}

/** Take over from the release before, but only if no other tab is still running on that one. */
async function takeOverIfAlone(): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(HOME)).length <= 1) await self.skipWaiting();
}

self.oninstall = (event) => event.waitUntil(keepAll());
self.onactivate = (event) => event.waitUntil(dropOtherReleases().then(() => self.clients.claim()));
self.onmessage = (event) => event.waitUntil(takeOverIfAlone());
self.onfetch = (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(HOME)) event.respondWith(answer(event.request));
};

export {};
