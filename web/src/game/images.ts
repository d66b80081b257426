// Sprites and lines of text, magnified once and then kept, as in `game/desktop/images.py`.

import type { Pictures } from "./media";
import type { Box, Glyphs } from "./messages";

const CHAR_WIDTH = 6;
const LINE_HEIGHT = 9;
const MOST_TEXTS = 256;

export function surface(width: number, height: number, alpha = true): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, width);
  canvas.height = Math.max(1, height);
  return canvas.getContext("2d", { alpha })!;
}

/** Return part of an image enlarged, with its pixels still square and all of one size. */
function magnified(image: CanvasImageSource, [x, y, w, h]: Box, scale: number) {
  const whole = Math.ceil(scale);
  const sharp = surface(w * whole, h * whole);
  sharp.imageSmoothingEnabled = false;
  sharp.drawImage(image, x, y, w, h, 0, 0, w * whole, h * whole);
  if (scale === whole) return sharp.canvas;
  const soft = surface(Math.round(w * scale), Math.round(h * scale));
  soft.drawImage(sharp.canvas, 0, 0, soft.canvas.width, soft.canvas.height);
  return soft.canvas;
}

export class Images {
  readonly glyphs: Glyphs = {};
  private readonly sprites = new Map<string, HTMLCanvasElement>();
  private readonly texts = new Map<string, HTMLCanvasElement>();

  constructor(
    private readonly atlas: ImageBitmap,
    private readonly scale: number,
    private readonly own: Pictures,
  ) {}

  sprite(frame: Box): HTMLCanvasElement {
    const key = frame.join();
    if (!this.sprites.has(key)) this.sprites.set(key, magnified(this.atlas, frame, this.scale));
    return this.sprites.get(key)!;
  }

  ownSprite(path: string, quarterTurns: number): HTMLCanvasElement {
    const key = `${path} ${quarterTurns}`;
    if (!this.sprites.has(key)) {
      const image = this.own.get(path)!;
      const [w, h] = quarterTurns % 2 ? [image.height, image.width] : [image.width, image.height];
      const pen = surface(w, h);
      pen.translate(w / 2, h / 2);
      pen.rotate((quarterTurns * Math.PI) / 2);
      pen.drawImage(image, -image.width / 2, -image.height / 2);
      this.sprites.set(key, magnified(pen.canvas, [0, 0, w, h], this.scale));
    }
    return this.sprites.get(key)!;
  }

  text(text: string, color: string, size: number): HTMLCanvasElement {
    const key = `${color} ${size} ${text}`;
    const image = this.texts.get(key) ?? this.write([...text], color, size);
    // A map keeps its order, so the first key is the one that has gone unused for longest.
    this.texts.delete(key);
    this.texts.set(key, image);
    if (this.texts.size > MOST_TEXTS) this.texts.delete(this.texts.keys().next().value!);
    return image;
  }

  private write(letters: string[], color: string, size: number): HTMLCanvasElement {
    const line = surface(letters.length * CHAR_WIDTH, LINE_HEIGHT);
    line.fillStyle = color;
    letters.forEach((letter, index) => {
      for (const [x, y] of this.glyphs[letter] ?? []) line.rect(index * CHAR_WIDTH + x, y, 1, 1);
    });
    line.fill();
    return magnified(line.canvas, [0, 0, line.canvas.width, LINE_HEIGHT], size * this.scale);
  }
}
