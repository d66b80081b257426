// Draws what `game/browser/canvas.py` lists, rounding just as `game/desktop/canvas.py` does.

import { type Images, surface } from "./images";
import type { Box, Fit, Glyphs, Stroke } from "./messages";

export class Painter {
  private left: number;
  private top: number;
  private pictures = new Map<number, Painter>();
  private lastFramesPictures = new Map<number, Painter>();

  constructor(
    private readonly pen: CanvasRenderingContext2D,
    private readonly fit: Fit,
    private readonly images: Images,
  ) {
    [, this.left, this.top] = fit;
  }

  /** Draw a frame, and let go of the pictures that the last one did not show. */
  paint(strokes: Stroke[]): void {
    this.lastFramesPictures = this.pictures;
    this.pictures = new Map();
    this.pen.save();
    try {
      for (const [method, ...args] of strokes) Reflect.apply(this[method], this, args);
    } finally {
      this.pen.restore();
    }
  }

  place(x: number, y: number, ...clip: Box): void {
    [, this.left, this.top] = this.fit;
    this.pen.restore(); // That is the only way to widen a clip.
    this.pen.save();
    this.pen.beginPath();
    this.pen.rect(...this.pixels(...clip));
    this.pen.clip();
    [this.left, this.top] = this.pixel(x, y);
  }

  rect(x: number, y: number, w: number, h: number, color: string): void {
    this.pen.fillStyle = color;
    this.pen.fillRect(...this.pixels(x, y, w, h));
  }

  shade(x: number, y: number, w: number, h: number, color: string, opacity: number): void {
    this.pen.globalAlpha = opacity;
    this.rect(x, y, w, h, color);
    this.pen.globalAlpha = 1;
  }

  circle(x: number, y: number, radius: number, color: string): void {
    this.pen.fillStyle = color;
    this.pen.beginPath();
    this.pen.arc(...this.pixel(x, y), Math.max(0, Math.round(radius * this.fit[0])), 0, 2 * Math.PI);
    this.pen.fill();
  }

  learn(glyphs: Glyphs): void {
    Object.assign(this.images.glyphs, glyphs);
  }

  text(text: string, x: number, y: number, color: string, size: number): void {
    this.pen.drawImage(this.images.text(text, color, size), ...this.pixel(x, y));
  }

  sprite(frame: Box, x: number, y: number): void {
    this.pen.drawImage(this.images.sprite(frame), ...this.pixel(x, y));
  }

  ownSprite(path: string, quarterTurns: number, x: number, y: number): void {
    this.pen.drawImage(this.images.ownSprite(path, quarterTurns), ...this.pixel(x, y));
  }

  remember(id: number, ...[x, y, w, h, opaque, strokes]: [...Box, boolean, Stroke[]]): void {
    const [left, top, width, height] = this.pixels(x, y, w, h);
    const pen = surface(width, height, !opaque);
    const painter = new Painter(pen, [this.fit[0], this.left - left, this.top - top], this.images);
    painter.paint(strokes);
    this.pictures.set(id, painter);
  }

  retouch(id: number, strokes: Stroke[]): void {
    this.lastFramesPictures.get(id)!.paint(strokes);
  }

  picture(id: number, x: number, y: number): void {
    const painter = this.pictures.get(id) ?? this.lastFramesPictures.get(id)!;
    this.pictures.set(id, painter);
    this.pen.drawImage(painter.pen.canvas, ...this.pixel(x, y));
  }

  private pixel(x: number, y: number): [number, number] {
    const [scale] = this.fit;
    return [this.left + Math.round(x * scale), this.top + Math.round(y * scale)];
  }

  private pixels(x: number, y: number, w: number, h: number): Box {
    const [left, top] = this.pixel(x, y);
    const [right, bottom] = this.pixel(x + w, y + h);
    return [left, top, Math.max(0, right - left), Math.max(0, bottom - top)];
  }
}
