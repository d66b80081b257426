// Listens to the frames that Python sends, so that a test can read the screen's words.

window.seen = { frames: 0, words: [], places: {}, idle: false, sounds: 0, loops: [], stored: [] };

const wordsOfPicture = new Map();

function wordsIn(strokes) {
  return strokes.flatMap(([kind, first, ...rest]) => {
    if (kind === "remember") wordsOfPicture.set(first, wordsIn(rest.at(-1)));
    if (kind === "text") seen.places[first] = [rest[0] + 3, rest[1] + 3];
    return kind === "text" ? [first] : kind === "picture" ? wordsOfPicture.get(first) : [];
  });
}

window.Worker = class extends Worker {
  constructor(...args) {
    super(...args);
    this.addEventListener("message", ({ data }) => {
      const frame = data.json && JSON.parse(data.json).value;
      if (!frame?.strokes) return;
      Object.assign(seen, { frames: seen.frames + 1, words: wordsIn(frame.strokes) });
      Object.assign(seen, { idle: frame.idle, fit: frame.fit, unsaved: frame.unsaved });
      // The debug view's figures, such as "60 FPS", "tick 12" and "64,192".
      const figures = /FPS\s+tick (\d+)(?:\s+([\d.]+),([\d.]+))?/;
      const [, tick, x, y] = seen.words.join("\n").match(figures) ?? [];
      Object.assign(seen, { tick: Number(tick), x: Number(x), y: Number(y) });
    });
  }
};

window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
  start(...times) {
    seen.sounds += 1;
    if (this.loop) seen.loops.push(this.buffer.duration);
    super.start(...times);
  }

  stop(...times) {
    if (this.loop) seen.loops.splice(seen.loops.indexOf(this.buffer.duration), 1);
    super.stop(...times);
  }
};

const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (value, key) {
  this.transaction.addEventListener("complete", () => seen.stored.push(key));
  return put.call(this, value, key);
};
