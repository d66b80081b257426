"use strict";
// Lets the teacher enter marks, and saves the changed ones in a file that the next run reads.

const data = JSON.parse(document.getElementById("form-data").textContent);
const dialog = document.querySelector("dialog");
const form = dialog.querySelector("form");
const frame = dialog.querySelector("iframe");
const fields = [...form.querySelectorAll("[data-what]")];
const storageKey = `tanchiki-marks-${data.token}`;
const EMPTY = { score: "", note: "" };

// Each has the cells of a row of overrides.csv, and the time at which it was last saved.
let changes = recall();
let isRemembered = true;
let place = 0;

function recall() {
  try {
    const kept = JSON.parse(localStorage.getItem(storageKey)) ?? [];
    return kept.filter((change) => !data.entered.includes(change.saved));
  } catch {
    return [];
  }
}

function remember() {
  try {
    localStorage.setItem(storageKey, JSON.stringify(changes));
  } catch {
    isRemembered = false;
  }
  showProgress();
}

function changeOf(student, what) {
  return changes.find((change) => change.student === student.label && change.task === what);
}

function showProgress() {
  const unsaved = changes.filter((change) => !change.saved).length;
  for (const bar of document.querySelectorAll(".saving")) {
    bar.hidden = !changes.length && !dialog.contains(bar);
    bar.querySelector("button").disabled = !changes.length;
    bar.querySelector("p").textContent = unsaved
      ? `${unsaved} ${unsaved === 1 ? "mark is" : "marks are"} not saved yet.`
      : changes.length
        ? `Saved to your downloads. Now run “${data.command}”, and reload this page.`
        : "Grey numbers are the scores as they stand.";
  }
  const changed = new Set(changes.map((change) => change.student));
  for (const button of document.querySelectorAll("[data-student]")) {
    button.classList.toggle("primary", changed.has(data.students[button.dataset.student].label));
  }
}

function show(number) {
  place = number;
  const student = data.students[place];
  dialog.querySelector("h2").textContent = student.name;
  dialog.querySelector("[data-step='-1']").disabled = place === 0;
  dialog.querySelector("[data-step='1']").disabled = place === data.students.length - 1;
  dialog.querySelector(".no-page").hidden = Boolean(student.page);
  frame.hidden = !student.page;
  frame.src = student.page ?? "about:blank";
  for (const tasks of form.querySelectorAll(".tasks")) tasks.hidden = !student.hasTasks;
  for (const field of fields) {
    const what = field.dataset.what;
    const mark = changeOf(student, what) ?? student.marks[what] ?? EMPTY;
    const { points, note, tick } = inputsOf(field);
    if (points) Object.assign(points, { value: mark.score, placeholder: student.now[what] ?? "" });
    if (points) points.setCustomValidity("");
    if (note) note.value = mark.note;
    if (tick) tick.checked = mark.score === "EX" || student.isExcusedElsewhere;
    if (tick) tick.disabled = student.isExcusedElsewhere;
  }
  if (!dialog.open) dialog.showModal();
  form.querySelector("input, textarea").focus({ preventScroll: true });
}

function inputsOf(field) {
  const [points, note, tick] = [".points", ".note", "[type=checkbox]"].map((kind) =>
    field.querySelector(kind),
  );
  return { points, note, tick };
}

function record(field) {
  const student = data.students[place];
  const task = field.dataset.what;
  const { points, note, tick } = inputsOf(field);
  const score = tick?.checked ? "EX" : (points?.value.trim().replace(",", ".") ?? "");
  if (points) {
    const [least, most] = data.limits[task];
    const fits = /^[-+]?(\d+\.?\d*|\.\d+)$/.test(score) && least <= +score && +score <= most;
    points.setCustomValidity(fits || !score ? "" : `Give a number from ${least} to ${most}.`);
  }
  const old = changeOf(student, task);
  const entered = student.marks[task] ?? EMPTY;
  const mark = { score, note: note?.value.trim() ?? (score ? entered.note : "") };
  if (points && !points.validity.valid) mark.score = entered.score;
  changes = changes.filter((change) => change !== old);
  // A change that is in a saved file has to be undone by another.
  const isInAFile = Boolean(old?.isInAFile);
  if (isInAFile || mark.score !== entered.score || mark.note !== entered.note) {
    changes.push({ student: student.label, task, ...mark, isInAFile });
  }
  remember();
}

function save() {
  if (dialog.open && !form.reportValidity()) return;
  const time = new Date().toISOString().replace(/\D/g, "");
  const marks = changes.map(({ student, task, score, note }) => ({ student, task, score, note }));
  const file = new Blob([JSON.stringify({ marks }, null, 1)], { type: "application/json" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = `marks-${data.folder}-${data.token}-${time}.json`;
  link.click();
  for (const change of changes) Object.assign(change, { saved: time, isInAFile: true });
  remember();
}

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-student]")) show(+target.dataset.student);
  if (target.matches("[data-step]") && form.reportValidity()) show(place + +target.dataset.step);
  if (target.matches("#close") && form.reportValidity()) dialog.close();
  if (target.matches(".save")) save();
});
form.addEventListener("input", ({ target }) => record(target.closest("[data-what]")));
dialog.addEventListener("cancel", (event) => form.reportValidity() || event.preventDefault());
addEventListener("storage", () => {
  changes = recall(); // The page is open in another tab too.
  showProgress();
});
addEventListener("beforeunload", (event) => {
  if (!isRemembered && changes.some((change) => !change.saved)) event.preventDefault();
});
showProgress();
