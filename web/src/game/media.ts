// A mod's own pictures and sounds, as `game/browser/media.py` sends them.

import { fromBase64 } from "../files";

/** Files in base 64: pictures by their paths, and sounds by their names. */
export interface Media {
  pictures: Record<string, string>;
  sounds: Record<string, string>;
}

export type Pictures = Map<string, ImageBitmap>;

export async function decodePictures({ pictures }: Media): Promise<Pictures> {
  const decode = async ([path, contents]: [string, string]) => {
    try {
      return [path, await createImageBitmap(new Blob([fromBase64(contents)]))] as const;
    } catch {
      throw new Error(`${path.split("/").at(-1)} cannot be shown. Save it again as a PNG.`);
    }
  };
  return new Map(await Promise.all(Object.entries(pictures).map(decode)));
}
