// Finds the files beside this script, wherever the site is served from.

let version = "";

/** Name the release, so that a browser's cache never mixes the files of two. */
export function setVersion(query: string): void {
  version = query;
}

export const release = () => version;

export const address = (path: string) => new URL(path + version, import.meta.url);

export async function download(path: string): Promise<Response> {
  const response = await fetch(address(path));
  if (!response.ok) throw new Error(`${path}: error ${response.status}`);
  return response;
}

/** What `course/authoring/site/live.py` put there. */
export interface Contents {
  sizes: Record<string, number>;
  sounds: string[];
}

export const contents = async (): Promise<Contents> => (await download("contents.json")).json();
