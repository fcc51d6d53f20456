const CARDS_A_PAGE = 30;

function statementsView() {
  const found = filtered(statements);
  const bySentence = grouped(found, (statement) => statement.sentence);
  const all = documents[address.document - 1]?.sentences ?? sentences;
  const shown = isFiltered() ? [...bySentence.keys()] : all.filter((sentence) => !sentence.heading);
  const legend = [
    "An arrow joins a ",
    element("span", { class: "trigger" }, "word"),
    " to the verb whose reading it decides.",
  ];
  return { lead: [title("Statements"), quiet(legend)], status: summary(found), body: cards(shown, bySentence) };
}

function refusedView() {
  filtered([]);
  const refused = sentences.filter((sentence) => sentence.error);
  return {
    lead: title("Refused records"),
    status: `${counted(refused.length, "record")} could not be read.`,
    body: cards(refused, new Map()),
  };
}

function cards(shown, bySentence) {
  const card = (sentence) => {
    const found = bySentence.get(sentence) ?? [];
    const left = sentence.statements.length - found.length;
    const hidden = left > 0 && quiet(`The filters hide ${counted(left, "other statement")} of this sentence.`);
    const parts = [origin(sentence), sentenceWith(sentence, found), troublesOf(sentence), statementList(found), hidden];
    return element("li", { ...anchor(sentence), class: "card" }, parts);
  };
  return paged(
    shown,
    CARDS_A_PAGE,
    (page) => element("ol", { class: "cards" }, page.map(card)),
    (sentence) => sentence,
  );
}

function disagreementsView() {
  const found = filtered(disagreements.flat());
  const shown = disagreementsWith(found);
  const none = !disagreements.length && "No statement here says the opposite of another.";
  return {
    lead: [title("Disagreements"), quiet("Statements that say the opposite of each other, in the same circumstances.")],
    status:
      none ||
      (found.length
        ? `${counted(found.length, "statement")} in ${counted(shown.length, "disagreement")}.`
        : summary(found)),
    body: paged(
      shown,
      CARDS_A_PAGE,
      disagreementList,
      (group) => group.find((one) => one.sentence.number === +address.sentence)?.sentence,
    ),
  };
}

// Each is shown whole, even where only one side was asked for.
function disagreementsWith(found) {
  const sides = new Set(found);
  return disagreements.filter((group) => group.some((statement) => sides.has(statement)));
}

function disagreementList(groups) {
  const side = (same) => {
    const row = edgeRow(same);
    const names = [...new Set(same.map((statement) => statement.sentence.document.name))];
    const more = names.length > 3 ? ` and ${number(names.length - 3)} more` : "";
    row
      .querySelector(".claim")
      .after(element("p", { class: "notes" }, note("In", names.slice(0, 3).join("; ") + more)));
    row.id = anchor(same[0].sentence).id;
    row.tabIndex = -1;
    return row;
  };
  const card = (group) =>
    element("li", { class: "card" }, element("ul", { class: "statements" }, edgesOf(group).map(side)));
  return element("ul", { class: "cards" }, groups.map(card));
}
