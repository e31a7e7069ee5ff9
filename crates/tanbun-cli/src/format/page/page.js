// This runs before the lines arrive. Its listeners are on the document, so they work while a long page loads.
const byId = (id) => document.getElementById(id);
const isRejected = (edit) => edit.ariaPressed === "true";
const editsOf = (line) => [...line.querySelectorAll("ins")];

// Every line in the order of the input, the blank ones too, once all have arrived.
let lines = null;
let hasUnsavedWork = false;

function summarise() {
  if (!lines) return;
  const shown = lines.filter((line) => line.matches("article"));
  const changed = shown.filter((line) => "confidence" in line.dataset);
  const rejected = document.querySelectorAll(".first-of-rejection").length;
  byId("summary").textContent =
    `${changed.length} of ${shown.length} lines changed` + (rejected ? `, ${rejected} rejected` : "");
}

// A subject goes alone. Any other edit takes its whole cut with it, and so does a subject whose cut is rejected.
function toggle(clicked) {
  const line = clicked.closest("article");
  const cut = clicked.dataset.cut;
  const edits = editsOf(line).filter((edit) => edit.dataset.cut === cut);
  const wasCutRejected = clicked.classList.contains("with-cut");
  const isAlone = clicked.classList.contains("subject") && !wasCutRejected;
  const isCutRejected = !isAlone && !wasCutRejected;
  if (isAlone) clicked.classList.toggle("alone");
  for (const edit of edits) {
    edit.dataset.new ??= edit.textContent;
    edit.classList.toggle("with-cut", isCutRejected);
    edit.ariaPressed = String(isCutRejected || edit.classList.contains("alone"));
    edit.textContent = isRejected(edit) ? edit.dataset.old : edit.dataset.new;
    edit.classList.toggle("first-of-rejection", isCutRejected ? edit === edits[0] : isRejected(edit));
    if (edit.dataset.old) {
      line.querySelector(`del[data-start="${edit.dataset.start}"]`).classList.toggle("kept", isRejected(edit));
    }
  }
  line.querySelector(`.piece[data-end="${cut}"]`)?.classList.toggle("joined", isCutRejected);
  hasUnsavedWork = true;
  summarise();
}

// A line's output is a list of copied strings, and of `{old, new}` for each of its edits in turn.
function corrected(line) {
  const edits = editsOf(line).values();
  const text = (part) => (typeof part === "string" ? part : isRejected(edits.next().value) ? part.old : part.new);
  return JSON.parse(line.dataset.output ?? line.value).map(text).join("");
}

function download() {
  const file = document.querySelector(".place")?.title.split(/[\\/]/).pop().replace(/\.gz$/, "") ?? "";
  const link = document.createElement("a");
  link.download = file.includes(".") ? file.replace(/\.[^.]*$/, ".corrected$&") : "corrected.txt";
  link.href = URL.createObjectURL(new Blob(lines.map(corrected), { type: "application/octet-stream" }));
  link.click();
  hasUnsavedWork = false;
}

// The line at the top of the window. It is remembered until the reader scrolls, in case a filter hides it.
let place = null;

function findPlace() {
  if (place?.scrolled === scrollY) return place;
  const top = document.querySelector("header").getBoundingClientRect().bottom;
  const line = [...document.querySelectorAll("article")].find((it) => it.getBoundingClientRect().bottom > top + 1);
  return scrollY > 0 && line ? { line, top: line.getBoundingClientRect().top } : null;
}

function returnToPlace() {
  let line = place.line;
  while (line && !line.checkVisibility()) line = line.nextElementSibling;
  if (line) scrollBy(0, line.getBoundingClientRect().top - place.top);
  place.scrolled = scrollY;
}

function arrange() {
  place = findPlace();
  document.documentElement.classList.toggle("changed-only", byId("changed").checked);
  const main = document.querySelector("main");
  if (lines && byId("doubtful").checked !== main.classList.contains("sorted")) {
    const confidence = (line) => Number(line.dataset.confidence ?? 2);
    const order = main.classList.toggle("sorted") ? [...lines].sort((a, b) => confidence(a) - confidence(b)) : lines;
    main.replaceChildren();
    for (const line of order) main.append(line);
  }
  if (!place) return;
  returnToPlace();
  // Lines take their true height only once they are in view.
  requestAnimationFrame(() => requestAnimationFrame(() => place && returnToPlace()));
}

document.addEventListener("change", arrange);
document.addEventListener("click", ({ target }) => {
  if (target.matches("main ins")) toggle(target);
  if (target.id === "download") download();
});
document.addEventListener("keydown", (event) => {
  if (!event.target.matches("main ins") || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  toggle(event.target);
});
document.addEventListener("DOMContentLoaded", () => {
  lines = [...document.querySelectorAll("main > :is(article, data)")];
  // What an unfinished or broken run wrote is not the whole text.
  byId("download").disabled = !byId("outcome")?.hidden;
  summarise();
  arrange();
});
addEventListener("beforeunload", (event) => hasUnsavedWork && event.preventDefault());
