const VIEWS = {
  read: { label: "Read", draw: readView },
  statements: { label: "Statements", draw: statementsView },
  things: { label: "Things", draw: thingsView },
  thing: { under: "things", draw: thingView },
  graph: { under: "things", draw: thingView },
  duties: { label: "Duties", draw: dutiesView },
  disagreements: { label: "Disagreements", draw: disagreementsView },
  refused: { draw: refusedView },
};
// Another system's triples come with single sentences, and no text to read.
const FIRST_VIEW = sections.length || documents.some((one) => one.sentences.length > 20) ? "read" : "statements";

function show() {
  readAddress();
  if (!Object.hasOwn(VIEWS, address.view)) address.view = FIRST_VIEW;
  readFilters();
  const { name } = byId("search").elements;
  if (name.value !== (address.name ?? "")) name.value = address.name ?? "";
  const { lead, status, body } = VIEWS[address.view].draw();
  byId("lead").replaceChildren(...present(lead));
  byId("status").textContent = status;
  byId("view").replaceChildren(...present(body));
  byId("clear").hidden = !isFiltered();
  byId("clear").href = hashOf(changed(NO_FILTERS));
  showTabs();
  document.title = `${document.querySelector("h1").textContent} · modalie`;
  soughtSentence()?.classList.add("sought");
  drawLines();
}

function showTabs() {
  const kept = Object.fromEntries(["words", ...Object.keys(FACETS)].map((name) => [name, address[name]]));
  const current = VIEWS[address.view].under ?? address.view;
  const tabs = Object.entries(VIEWS).filter(([, { label }]) => label);
  byId("views").replaceChildren(
    ...tabs.map(([view, { label }]) =>
      link({ view, ...kept }, label, { "aria-current": view === current ? "page" : undefined }),
    ),
  );
}

const soughtSentence = () => (address.sentence && byId(`sentence-${address.sentence}`)) || null;

// To the address's sentence, or else to the top of the view.
function arrive() {
  const sought = soughtSentence();
  if (sought) sought.scrollIntoView({ block: "start" });
  else scrollTo(0, 0);
  (sought ?? document.querySelector("h1")).focus({ preventScroll: true });
}

function follow(hash) {
  go(hash);
  arrive();
}

function showTotals() {
  const refused = sentences.filter((sentence) => sentence.error).length;
  const totals = [
    counted(documents.length, "document"),
    counted(sentences.length, "sentence"),
    counted(statements.length, "statement"),
  ];
  byId("totals").append(
    ...joined([...totals, refused && link({ view: "refused" }, `${number(refused)} refused`)], " · "),
  );
}

// While nothing else happens, so that the first search answers at once.
function prepare(items, work, from = 0) {
  items.slice(from, from + 1000).forEach((item) => work(item));
  if (from < items.length) setTimeout(() => prepare(items, work, from + 1000));
}

document.addEventListener("click", (event) => {
  const hash = event.target.closest("a")?.getAttribute("href");
  if (!hash || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  follow(hash);
});
addEventListener("popstate", ({ state }) => {
  show();
  if (state) controls()[state.focus]?.focus({ preventScroll: true });
  else if (soughtSentence()) arrive();
});
byId("skip").addEventListener("click", () => document.querySelector("h1").focus());
byId("choices").open = matchMedia("(min-width: 56rem)").matches;
buildFilters();
buildSearch();
showTotals();
show();
if (soughtSentence()) arrive();
new ResizeObserver(drawLines).observe(byId("view"));
setTimeout(() => {
  prepare(statements, wordsOf);
  prepare(things, nameWordsOf);
});
