// The service worker: keeps one whole release of the site, and serves it with or without a network.
// It never touches the reader's work, which is in other kinds of storage.

declare const self: ServiceWorkerGlobalScope;
type Site = { release: string; pages: string[]; hashes: Record<string, string> };
/** `course/authoring/site/offline.py` puts this at the top of `sw.js`. */
declare const SITE: Site;

const HOME = self.registration.scope;
/** The key of the `Site` in use. The worker of the release before reads it too. */
const IN_USE = `${HOME}in-use.json`;
const THEMES_FILES = /assets\/[\w./-]+\.(css|js)\b/g;
/** Where MkDocs and Zensical put theirs. A site has one or the other. */
const SEARCH_INDEXES = ["search/search_index.json", "search.json"];
const AT_ONCE = 4;

const shelf = () => caches.open(`tanchiki ${HOME}`);
const versionOf = (path: string, site: Site) => site.hashes[path] ?? site.release;
/** A file that two releases share has one key, and so is not fetched again. */
const keyOf = (path: string, site = SITE) =>
  `${HOME}${path}?v=${encodeURIComponent(versionOf(path, site))}`;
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

const siteInUse = async (): Promise<Site> => (await (await shelf()).match(IN_USE))?.json() ?? SITE;
const useOurs = async () => (await shelf()).put(IN_USE, new Response(JSON.stringify(SITE)));

async function dropOtherReleases(): Promise<void> {
  await useOurs();
  const cache = await shelf();
  for (const { url } of await cache.keys()) {
    if (url !== IN_USE && url !== keyOf(pathOf(new URL(url)))) await cache.delete(url);
  }
}

async function kept(url: URL, site: Site): Promise<Response | undefined> {
  const [path, wanted] = [pathOf(url), url.searchParams.get("v")];
  if (wanted !== null && wanted !== versionOf(path, site) && wanted !== site.release) return;
  return (await shelf()).match(keyOf(path, site));
}

let ofLatestPage: Promise<Site> | undefined;

async function answer(request: Request): Promise<Response> {
  if (request.mode === "navigate" || !ofLatestPage) ofLatestPage = siteInUse();
  const [site, url] = [await ofLatestPage, new URL(request.url)];
  const folder = `${pathOf(url)}/`;
  if (site.pages.includes(folder)) return Response.redirect(`${HOME}${folder}${url.search}`);
  // Our pages leave it to us to check a file that they ask for by its hash.
  const integrity = url.searchParams.get("v") ?? "";
  const checked: RequestInit = /^sha256-/.test(integrity) ? { integrity, cache: "no-store" } : {};
  return (await kept(url, site)) ?? fetch(request, checked);
}

/**
 * Take over from the release before, but only if no other tab is still running on that one. The old
 * worker then serves ours until the site is closed: `skipWaiting` may take minutes if it is busy.
 */
async function takeOverIfAlone(page: Client, pagesRelease: string): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(HOME)).length <= 1) await useOurs();
  if ((await siteInUse()).release !== SITE.release) return;
  if (pagesRelease === SITE.release) page.postMessage("in use");
  else if (await kept(new URL(page.url), SITE)) page.postMessage("reload");
}

self.oninstall = (event) => event.waitUntil(keepAll());
self.onactivate = (event) => event.waitUntil(dropOtherReleases().then(() => self.clients.claim()));
self.onmessage = (event) => event.waitUntil(takeOverIfAlone(event.source as Client, event.data));
self.onfetch = (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(HOME)) event.respondWith(answer(event.request));
};

export {};
