// Plays cues, music and loops. Nothing is fetched until it is wanted, and a failure is only silence.

import { fromBase64 } from "../files";
import { download, outline } from "../site";
import type { Ambience, Cue } from "./messages";
import { Repeating } from "./repeating";

/** A sound that takes longer than this to arrive would no longer match the picture. */
const LATE_MILLISECONDS = { effect: 150, jingle: 1500 };
export const SILENCE: Ambience = ["", []];

export class Speaker {
  private audio?: { context: AudioContext; loudness: GainNode; musicLoudness: GainNode };
  private volume = 0;
  private jingle?: AudioBufferSourceNode;
  private jinglesLoading = 0;
  private music?: { name: string; sound: Repeating };
  private readonly loops = new Map<string, Repeating>();
  private readonly sounds = new Map<string, Promise<AudioBuffer | null>>();
  private own: Record<string, string> = {};

  /** Take a mod's sounds, in base 64, in place of the last mod's and of any of the same name. */
  use(own: Record<string, string>): void {
    for (const name in { ...this.own, ...own }) this.sounds.delete(name);
    this.own = own;
  }

  play(cues: Cue[], volume: number): void {
    this.volume = volume;
    if (this.audio) this.audio.loudness.gain.value = volume;
    if (volume > 0) for (const cue of cues) this.start(cue).catch(() => {});
  }

  /** Keep these going, and no others, as `game/desktop/speaker.py` does. */
  sustain([music, loops]: Ambience, musicVolume: number): void {
    if (!this.audio && !music && !loops.length) return;
    const { context, loudness, musicLoudness } = (this.audio ??= this.open());
    musicLoudness.gain.value = musicVolume;
    if (music && music !== this.music?.name) {
      this.music?.sound.set(false);
      this.music = { name: music, sound: new Repeating(this.load(music, context), musicLoudness) };
      this.sounds.delete(music); // A decoded tune takes ten megabytes, so only one is kept.
    }
    this.music?.sound.set(music !== "" && !this.jingle && !this.jinglesLoading);
    for (const name of loops) {
      if (!this.loops.has(name)) this.loops.set(name, new Repeating(this.load(name, context), loudness));
    }
    for (const [name, sound] of this.loops) sound.set(loops.includes(name));
  }

  /** Browsers allow sound only from within a key press or a touch, so call this in each. */
  wake(): void {
    if (this.audio?.context.state !== "running") this.audio?.context.resume().catch(() => {});
  }

  hush(): void {
    this.jingle?.stop();
    this.sustain(SILENCE, this.audio?.musicLoudness.gain.value ?? 0);
  }

  private async start([name, jingle]: Cue): Promise<void> {
    const asked = performance.now();
    const { context, loudness } = (this.audio ??= this.open());
    if (jingle) this.jinglesLoading += 1;
    const buffer = await this.load(name, context);
    if (jingle) this.jinglesLoading -= 1;
    const late = performance.now() - asked > LATE_MILLISECONDS[jingle ? "jingle" : "effect"];
    if (!buffer || late || context.state !== "running") return;
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(loudness);
    source.start();
    if (jingle) {
      this.jingle?.stop();
      this.jingle = source;
      source.onended = () => this.jingle === source && (this.jingle = undefined);
    }
  }

  private open() {
    const context = new AudioContext();
    const loudness = new GainNode(context, { gain: this.volume });
    const musicLoudness = new GainNode(context);
    musicLoudness.connect(loudness).connect(context.destination);
    // The effects are small and cannot wait, so they are fetched now. Each tune waits its turn.
    for (const path of Object.keys(outline().files)) {
      const [, effect] = path.match(/^sounds\/(?!jingle)(.*)\.wav$/) ?? [];
      if (effect) this.load(effect, context);
    }
    return { context, loudness, musicLoudness };
  }

  private load(name: string, context: AudioContext): Promise<AudioBuffer | null> {
    if (!this.sounds.has(name)) {
      const own = this.own[name];
      const path = `sounds/${name}.${name.startsWith("music_") ? "ogg" : "wav"}`;
      const sound = (own ? Promise.resolve(new Response(fromBase64(own))) : download(path))
        .then(async (response) => context.decodeAudioData(await response.arrayBuffer()))
        .catch(() => null);
      this.sounds.set(name, sound);
    }
    return this.sounds.get(name)!;
  }
}
