const SENTENCES_OF_AN_EDGE = 20;

const unnamed = (words, instead) => (words === "unspecified" ? instead : marked(words));

function thingLink(thing, label, sentence) {
  const leaves = sentence && !address.thing;
  const back = leaves ? hashOf({ ...address, sentence: sentence.number }).slice(1) : address.back;
  return link({ view: "thing", thing: thing.name, back }, label, { class: "thing" });
}

function partOf({ text, name, thing }, { sentence }) {
  const words = [marked(text), name && element("span", { class: "name" }, " [", marked(name), "]")];
  return text && (thing === undefined ? element("span", {}, words) : thingLink(things[thing], words, sentence));
}

// All of its words, so that "in mice" is never lost.
function claimOf(statement, { isOfItsBearer = false } = {}) {
  const { subject, mode, verb, object } = statement;
  const relation = [
    mode && !(isOfItsBearer && statement.template !== "none") && element("strong", {}, marked(mode), " "),
    marked(verb),
  ];
  const parts = [
    !isOfItsBearer && partOf(subject, statement),
    element("span", { class: statement.asserted ? "relation" : "relation unasserted" }, relation),
    partOf(object, statement),
    ...(statement.arguments ?? []).map((words) => element("span", { class: "argument" }, marked(words))),
  ];
  return element("p", { class: "claim" }, joined(parts, " "));
}

const note = (label, words) =>
  words && element("span", { class: "note" }, element("span", { class: "label" }, label), " ", words);
const conditionOf = ({ condition }) => condition && unnamed(condition, "one that was not found in its words");
const sourceOf = ({ attribution }) => note("Said by", attribution && unnamed(attribution, "someone unnamed"));

function whyOf({ triggers = [], reasons = [], sentence }) {
  const words = triggers.map((at) => element("q", {}, sentence.triggers[at].text));
  const all = [words.length > 0 && joined(words, ", "), ...reasons].filter(Boolean);
  return note("Why", all.length > 0 && joined(all, "; "));
}

function notesOf(statement) {
  const { bearer, deadline, subject, cited } = statement;
  const notes = present(
    whyOf(statement),
    sourceOf(statement),
    note("Condition", conditionOf(statement)),
    note("Bearer", bearer && bearer !== subject.text && marked(bearer)),
    note("Deadline", deadline && marked(deadline)),
    note("Cites", cited?.join(" ")),
  );
  return [notes.length > 0 && element("p", { class: "notes" }, joined(notes, " ")), statement.warnings?.map(warning)];
}

// The sentences of statements that say the same, each with that statement's words marked and no other's.
function evidenceOf(same) {
  const quotes = [...grouped(same, (statement) => statement.sentence).values()].map(([first]) => first);
  const quote = (statement) => {
    const parts = [statement.subject, statement.object].map(({ at }) => ({ at, whole: { class: "part" } }));
    const { sentence, relation, rules, trust } = statement;
    const grounds = [
      note("Relation", element("code", {}, relation)),
      note("Rating", statement.rating),
      note("Rules", rules && element("code", {}, rules.join(", "))),
      note("Trust", trust !== undefined && `${Math.floor(100 * trust)}% that its subject and reading are right`),
    ];
    const why = statement !== same[0] && whyOf(statement);
    const details = element("p", { class: "notes grounds" }, joined([why, ...grounds], " "));
    return element("li", {}, sentenceWith(sentence, [statement], parts), origin(sentence), details);
  };
  const meanings = labelsOf(same[0]).map((label) =>
    element("p", { class: "meaning" }, badge(label), " ", termOf(label)[1]),
  );
  const [button, rest] = disclosure(
    `more${same[0].number}`,
    `${number(quotes.length - SENTENCES_OF_AN_EDGE)} more`,
    () => element("ul", { class: "quotes" }, quotes.slice(SENTENCES_OF_AN_EDGE).map(quote)),
  );
  const first = element("ul", { class: "quotes" }, quotes.slice(0, SENTENCES_OF_AN_EDGE).map(quote));
  return [first, quotes.length > SENTENCES_OF_AN_EDGE && [button, rest], meanings];
}

// One row for statements that say the same.
function edgeRow(same, label = counted(sentencesOf(same).length, "sentence")) {
  const [statement] = same;
  const [button, panel] = disclosure(`t${statement.number}`, label, () => evidenceOf(same));
  const badges = element("p", { class: "badges" }, joined(badgesOf(statement).map(badge), " "));
  const row = element(
    "div",
    { class: "row" },
    badges,
    element("div", {}, claimOf(statement), notesOf(statement)),
    button,
  );
  return element("li", { class: statement.asserted ? "statement asserted" : "statement" }, opens(row, button), panel);
}

const edgeList = (edges) =>
  element(
    "ul",
    { class: "statements" },
    edges.map((same) => edgeRow(same)),
  );
const statementList = (found) =>
  found.length > 0 &&
  element(
    "ul",
    { class: "statements" },
    found.map((statement) => edgeRow([statement], "Trace")),
  );
