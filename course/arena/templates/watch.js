// Shows the films that course/arena/film.py makes. They list sprites, so there is no rule here.
const TILE = 8;
const SCALE = 2; // Tanks stand on half pixels.
const COLORS = ["#fac63e", "#38d0b8"];
const HALVES = { LEFT: [0, 0, 4, 8], RIGHT: [4, 0, 4, 8], TOP: [0, 0, 8, 4], BOTTOM: [0, 4, 8, 4] };

const $ = (id) => document.getElementById(id);
const dialog = document.querySelector("dialog");
const canvas = document.querySelector("canvas");
const pen = canvas.getContext("2d");
const atlas = new Image();
atlas.src = "data:image/png;base64," + setup.atlas;

let chosen, film, position, paused, lastTime;

document.addEventListener("click", ({ target }) => {
  if (!target.dataset.film) return;
  [chosen, film] = [target.dataset, null];
  for (const side of ["gold", "teal"]) $(side).textContent = chosen[side];
  $("banner").textContent = "Loading…";
  const script = document.createElement("script");
  script.src = `matches/${chosen.film}.js`;
  script.onerror = () => ($("banner").textContent = "Keep the folder “matches” beside this page.");
  document.head.append(script);
  dialog.showModal();
});

async function showFilm(name, packed) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const loaded = await new Response(stream).json();
  if (name !== chosen.film) return;
  [film, position] = [loaded, 0];
  pause(false);
  $("seek").max = film.frames.length - 1;
  canvas.width = film.rows[0].length * TILE * SCALE;
  canvas.height = film.rows.length * TILE * SCALE;
  pen.scale(SCALE, SCALE);
  pen.imageSmoothingEnabled = false;
}

function pause(wanted) {
  paused = wanted;
  $("pause").textContent = paused ? "Play" : "Pause";
}

$("pause").onclick = () => {
  if (position >= $("seek").max) position = 0;
  pause(!paused);
};
$("seek").oninput = () => (position = Number($("seek").value));

function sprite(name, x, y, part) {
  const frame = setup.frames[name];
  if (!frame) return;
  const [left, top, w, h] = HALVES[part] ?? [0, 0, frame.w, frame.h];
  pen.drawImage(atlas, frame.x + left, frame.y + top, w, h, x + left, y + top, w, h);
}

function drawTiles(tiles, wantsAbove) {
  tiles.forEach((line, row) =>
    line.forEach(([letter, part], col) => {
      const [name, isAbove] = setup.tiles[letter];
      if (isAbove === wantsAbove) sprite(name === "water" ? "water_0" : name, col * TILE, row * TILE, part);
    }),
  );
}

function draw(tick) {
  const [lives, under, over] = film.frames[tick];
  const tiles = film.rows.map((line) => [...line].map((letter) => [letter]));
  for (const [, , , changes] of film.frames.slice(0, tick + 1)) {
    for (const [col, row, ...tile] of changes) tiles[row][col] = tile;
  }
  pen.fillStyle = "#0d0e18";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  drawTiles(tiles, false);
  film.bases.forEach(([x, y], side) => {
    sprite(lives[side] ? "base_0" : "base_ruined", x, y);
    pen.fillStyle = COLORS[side];
    pen.beginPath();
    pen.arc(x + 8, y + 6, lives[side] ? 4 : 0, 0, 2 * Math.PI);
    pen.fill();
  });
  for (const each of under) sprite(...each);
  drawTiles(tiles, true);
  for (const each of over) sprite(...each);

  const seconds = Math.ceil((setup.roundTicks - tick) / setup.ticksPerSecond);
  $("clock").textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  [$("gold-lives").textContent, $("teal-lives").textContent] = lives;
  $("seek").value = tick;
}

function animate(time) {
  if (dialog.open && film) {
    const last = film.frames.length - 1;
    const seconds = paused ? 0 : Math.min(time - lastTime, 100) / 1000;
    position = Math.min(position + seconds * setup.ticksPerSecond * $("speed").value, last);
    draw(Math.floor(position));
    const banner = position === last ? chosen.result : "";
    if ($("banner").textContent !== banner) $("banner").textContent = banner;
    if (banner) pause(true);
  }
  lastTime = time;
  requestAnimationFrame(animate);
}
requestAnimationFrame(animate);
