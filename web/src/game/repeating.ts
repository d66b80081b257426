// A sound that goes round and round while it is switched on, and resumes where it broke off.

/** One that started or stopped at once would click. */
const FADE_SECONDS = 0.06;

export class Repeating {
  private buffer: AudioBuffer | null = null;
  private playing?: { source: AudioBufferSourceNode; fader: GainNode; since: number };
  private place = 0;

  constructor(
    loading: Promise<AudioBuffer | null>,
    private readonly output: AudioNode,
  ) {
    loading.then((buffer) => (this.buffer = buffer));
  }

  /** Call this in every frame, since the sound may not have arrived at first. */
  set(on: boolean): void {
    const { buffer, playing, output } = this;
    const { context } = output;
    if (!buffer || on === (playing !== undefined)) return;
    const now = context.currentTime;
    if (playing) {
      playing.fader.gain.setTargetAtTime(0, now, FADE_SECONDS / 5);
      playing.source.stop(now + FADE_SECONDS);
      this.place = (this.place + now - playing.since) % buffer.duration;
      this.playing = undefined;
    } else {
      const source = new AudioBufferSourceNode(context, { buffer, loop: true });
      const fader = new GainNode(context, { gain: 0 });
      source.connect(fader).connect(output);
      fader.gain.setTargetAtTime(1, now, FADE_SECONDS / 5);
      source.start(now, this.place);
      this.playing = { source, fader, since: now };
    }
  }
}
