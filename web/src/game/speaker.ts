// Plays cues. No sound is fetched until the first is wanted, and a failure is only silence.

import { fromBase64 } from "../files";
import { download, outline } from "../site";
import type { Cue } from "./messages";

/** A sound that takes longer than this to arrive would no longer match the picture. */
const LATE_MILLISECONDS = { effect: 150, jingle: 1500 };

export class Speaker {
  private audio?: { context: AudioContext; loudness: GainNode };
  private jingle?: AudioBufferSourceNode;
  private readonly sounds = new Map<string, Promise<AudioBuffer | null>>();
  private own: Record<string, string> = {};

  /** Take a mod's sounds, in base 64, in place of the last mod's and of any of the same name. */
  use(own: Record<string, string>): void {
    for (const name in { ...this.own, ...own }) this.sounds.delete(name);
    this.own = own;
  }

  play(cues: Cue[], volume: number): void {
    if (this.audio) this.audio.loudness.gain.value = volume;
    if (volume > 0) for (const cue of cues) this.start(cue, volume).catch(() => {});
  }

  /** Browsers allow sound only from within a key press or a touch, so call this in each. */
  wake(): void {
    if (this.audio?.context.state !== "running") this.audio?.context.resume().catch(() => {});
  }

  hush(): void {
    this.jingle?.stop();
  }

  private async start([name, jingle]: Cue, volume: number): Promise<void> {
    const asked = performance.now();
    const { context, loudness } = (this.audio ??= this.open(volume));
    const buffer = await this.load(name, context);
    const late = performance.now() - asked > LATE_MILLISECONDS[jingle ? "jingle" : "effect"];
    if (!buffer || late || context.state !== "running") return;
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(loudness);
    source.start();
    if (jingle) {
      this.hush();
      this.jingle = source;
    }
  }

  private open(gain: number) {
    const context = new AudioContext();
    const loudness = new GainNode(context, { gain });
    loudness.connect(context.destination);
    // The effects are small and cannot wait, so they are fetched now. Each jingle waits its turn.
    for (const path of Object.keys(outline().files)) {
      const [, effect] = path.match(/^sounds\/(?!jingle)(.*)\.wav$/) ?? [];
      if (effect) this.load(effect, context);
    }
    return { context, loudness };
  }

  private load(name: string, context: AudioContext): Promise<AudioBuffer | null> {
    if (!this.sounds.has(name)) {
      const own = this.own[name];
      const sound = (own ? Promise.resolve(new Response(fromBase64(own))) : download(`sounds/${name}.wav`))
        .then(async (response) => context.decodeAudioData(await response.arrayBuffer()))
        .catch(() => null);
      this.sounds.set(name, sound);
    }
    return this.sounds.get(name)!;
  }
}
