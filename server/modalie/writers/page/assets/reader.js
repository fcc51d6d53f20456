const SENTENCES_A_READING = 250;
const DOCUMENTS_A_PAGE = 50;

function readView() {
  const chosen = documents.length === 1 ? documents[0] : documents[address.document - 1];
  const found = filtered(statements);
  if (!chosen) return documentsView(found);
  const bySentence = grouped(found, (statement) => statement.sentence);
  const shown = isFiltered() ? [...bySentence.keys()] : chosen.sentences;
  const about = [chosen.file, chosen.doi && `doi:${chosen.doi}`];
  const others = documents.length > 1 && link(changed({ document: "" }), "All documents");
  let contents;
  const text = (page) => {
    contents = contentsOf(shown, page);
    return element(
      "article",
      {},
      page.map((sentence, at) => [headings(sentence, page[at - 1]), line(sentence, bySentence.get(sentence))]),
    );
  };
  const body = element(
    "div",
    { class: "text" },
    paged(shown, SENTENCES_A_READING, text, (sentence) => sentence),
  );
  return {
    lead: [title(chosen.name), quiet(joined([others, ...about], " · "))],
    status: `${summary(found)} ${found.length ? "Choose a sentence to see what it says." : ""}`,
    body: shown.length > 0 && element("div", { class: "reader" }, contents, body),
  };
}

function documentsView(found) {
  const byDocument = grouped(found, (statement) => statement.sentence.document);
  const entry = (one) => {
    const name = element("h2", {}, link(changed({ document: one.number }), one.name));
    const about = [one.file, counted(one.sentences.length, "sentence")];
    return element(
      "li",
      { class: "card" },
      name,
      quiet(joined(about, " · ")),
      element("p", { class: "tally" }, tally(byDocument.get(one) ?? [])),
    );
  };
  const shown = isFiltered() ? [...byDocument.keys()] : documents;
  return {
    lead: title("Documents"),
    status: summary(found),
    body: paged(shown, DOCUMENTS_A_PAGE, (page) => element("ul", { class: "cards" }, page.map(entry))),
  };
}

// A badge for each reading that they have, with its number.
function tally(found) {
  const counts = grouped(
    found.flatMap((statement) => statement.readings),
    (reading) => reading,
  );
  const readings = Object.keys(glossary.reading).filter((one) => counts.has(one) && one !== "only-guessed");
  const count = (one) => element("span", { class: "count" }, number(counts.get(one).length));
  return joined(
    readings.map((one) => element("span", {}, badge(one), " ", count(one))),
    " ",
  );
}

function headings(sentence, before) {
  const opened = sentence.path.filter((section) => !before?.path.includes(section));
  return opened.map((section) => element(`h${Math.min(6, section.path.length + 1)}`, {}, section.name));
}

function line(sentence, found = []) {
  if (sentence.heading) return element("div", { ...anchor(sentence), class: "heading" });
  const triggers = triggerSpans(sentence, found).filter((span) => span.whole && found.length);
  const text = element("p", { class: "prose" }, marked(sentence.text, [...triggers, ...verbSpans(found)]));
  const attributes = { ...anchor(sentence), class: "line" };
  if (!found.length)
    return element("div", attributes, element("div", { class: "row" }, text), sentence.error && troublesOf(sentence));
  const badges = element("span", { class: "badges" }, joined([...new Set(found.flatMap(badgesOf))].map(badge), " "));
  const [button, panel] = disclosure(`s${sentence.number}`, badges, () => [statementList(found), troublesOf(sentence)]);
  if (!sentence.text) text.append("(no sentence)");
  return element("div", attributes, opens(element("div", { class: "row" }, text, button), button), panel);
}

// The outermost sections, and all those of the page at hand.
function contentsOf(shown, page) {
  const firsts = new Map();
  for (const sentence of shown)
    for (const section of sentence.path) if (!firsts.has(section) && !isItem(section)) firsts.set(section, sentence);
  const near = new Set(page.flatMap((sentence) => sentence.path));
  const children = grouped([...firsts.keys()], (section) => section.path.slice(0, -1).findLast((one) => !isItem(one)));
  const list = (parent) => {
    const entry = (section) =>
      element(
        "li",
        {},
        link(changed({ sentence: firsts.get(section).number }), section.name),
        near.has(section) && list(section),
      );
    return children.has(parent) && element("ol", {}, children.get(parent).map(entry));
  };
  if (!firsts.size) return null;
  const details = element("details", {}, element("summary", {}, "Contents"), list(undefined));
  details.open = matchMedia("(min-width: 75rem)").matches;
  return element("nav", { class: "contents", "aria-label": "Contents" }, details);
}
