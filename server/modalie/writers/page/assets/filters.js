const form = byId("filters");
// Each filter's values for a statement.
const FACETS = {
  reading: (statement) => statement.readings,
  norm: (statement) => [statement.norm],
  rating: (statement) => [statement.rating],
  template: (statement) => [statement.template],
  document: (statement) => [String(statement.sentence.document.number)],
};
const NO_FILTERS = { words: "", reading: "", norm: "", rating: "", template: "", bearer: "" };
const DOCUMENTS_A_LIST = 200; // of more, the filter offers only the one that was opened
let wanted = [];

const isFiltered = () => Object.keys(NO_FILTERS).some((name) => address[name]);

// The statements of a view that pass. Each choice is labelled with the number that choosing it would give.
function filtered(scope) {
  const facets = Object.entries(FACETS).map(([name, valuesOf]) => ({ name, valuesOf, counts: new Map() }));
  const chosen = facets.filter(({ name }) => address[name]);
  const found = [];
  for (const statement of scope) {
    if (!wanted.every((word) => wordsOf(statement).includes(word))) continue;
    const failed = chosen.filter(({ name, valuesOf }) => !valuesOf(statement).includes(address[name]));
    if (!failed.length) found.push(statement);
    if (failed.length > 1) continue;
    for (const { valuesOf, counts } of failed.length ? failed : facets) {
      counts.set("", (counts.get("") ?? 0) + 1);
      for (const value of valuesOf(statement)) counts.set(value, (counts.get(value) ?? 0) + 1);
    }
  }
  for (const { name, counts } of facets) showChoice(name, counts);
  return found;
}

function showChoice(name, counts) {
  const control = form.elements[name];
  for (const choice of control.options ?? control) {
    const count = counts.get(choice.value) ?? 0;
    if (choice.value === (address[name] ?? "")) choice[control.options ? "selected" : "checked"] = true;
    if (control.options) choice.text = `${choice.dataset.label} (${number(count)})`;
    else {
      choice.parentNode.lastChild.textContent = number(count);
      choice.parentNode.classList.toggle("none", !count);
    }
  }
  if (name in glossary) byId(`${name}-meaning`).textContent = glossary[name][address[name]]?.[1] ?? "";
}

// Drops what an edited address asks for and the page does not have.
function readFilters() {
  if (documents.length > DOCUMENTS_A_LIST) offer("document", present(documents[address.document - 1]).map(asChoice));
  for (const name of Object.keys(FACETS)) {
    const control = form.elements[name];
    if (![...(control.options ?? control)].some((choice) => choice.value === address[name])) delete address[name];
  }
  wanted = wantedWords(address.words ?? "");
  if (form.elements.words.value !== (address.words ?? "")) form.elements.words.value = address.words ?? "";
  const active = Object.keys(FACETS).filter((name) => address[name]).length;
  byId("chosen").textContent = active ? ` (${active} chosen)` : "";
}

const asChoice = (one) => [one.number, one.name];

function offer(name, choices) {
  const options = [["", "All"], ...choices].map(([value, label]) => element("option", { value, "data-label": label }));
  form.elements[name].replaceChildren(...options);
}

function buildFilters() {
  const radio = (value, label) =>
    element(
      "label",
      {},
      element("input", { type: "radio", name: "reading", value }),
      label,
      element("span", { class: "count" }),
    );
  byId("readings").append(
    radio("", element("span", {}, "All")),
    ...Object.keys(glossary.reading).map((key) => radio(key, badge(key))),
  );
  offer("document", documents.slice(0, DOCUMENTS_A_LIST).map(asChoice));
  form.elements.document.parentNode.hidden = documents.length < 2;
  for (const [name, terms] of Object.entries(glossary)) {
    const entries = Object.entries(terms);
    if (name !== "reading")
      offer(
        name,
        entries.map(([key, [label]]) => [key, label]),
      );
    const term = (key, label) => element("dt", {}, name === "reading" ? badge(key) : label);
    const list = entries.map(([key, [label, meaning]]) => [term(key, label), element("dd", {}, meaning)]);
    byId("glossary").append(element("p", { class: "label" }, `${name}s`), element("dl", {}, list));
  }
  whenTyped(form.elements.words, (words) => changed({ words }));
  form.addEventListener(
    "change",
    ({ target }) => target.name in FACETS && go(hashOf(changed({ [target.name]: target.value }))),
  );
  form.addEventListener("submit", (event) => event.preventDefault());
}

function summary(found) {
  if (!found.length) return isFiltered() ? "No statement here matches the filters." : "There is no statement here.";
  return `${counted(found.length, "statement")} in ${counted(sentencesOf(found).length, "sentence")}.`;
}
