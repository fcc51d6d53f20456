// A span is `{ at, name, whole, first, last }`: its place, its element, and the attributes of all or one of its pieces.
function marked(text, spans = []) {
  const all = [...spans.filter((span) => span.at), ...hits(text).map((at) => ({ at, name: "mark" }))];
  return nested(
    text,
    0,
    text.length,
    all.sort((a, b) => b.at[1] - b.at[0] - (a.at[1] - a.at[0])),
  );
}

// The longest span lies outermost. One that crosses its edge is cut in two.
function nested(text, start, end, spans) {
  if (start >= end) return [];
  const [outer, ...others] = spans.filter(({ at }) => at[0] < end && start < at[1] && at[0] < at[1]);
  if (!outer) return [text.slice(start, end)];
  const { at, name = "span", whole, first, last } = outer;
  const [from, to] = [Math.max(start, at[0]), Math.min(end, at[1])];
  const node = element(
    name,
    { ...whole, ...(from === at[0] && first), ...(to === at[1] && last) },
    nested(text, from, to, others),
  );
  return [...nested(text, start, from, others), node, ...nested(text, to, end, others)];
}

// Each verb once, with the sign of each way in which it is read. A plain fact has only its solid line.
function verbSpans(found) {
  return [...grouped(found, (statement) => String(statement.event)).values()].map((same) => {
    const readings = [...new Set(same.map((statement) => labelsOf(statement)[0]))];
    const first = readings.find((reading) => reading !== "fact");
    const signs = first && [...new Set(readings.map((reading) => termOf(reading)[2]))].join("");
    return { at: same[0].event, whole: { class: `verb ${first ?? "fact"}` }, last: { "data-sign": signs } };
  });
}

// Only the triggers that decided these statements, each joined to their verbs.
function triggerSpans(sentence, found) {
  return (sentence.triggers ?? []).flatMap((trigger, index) => {
    const own = found.filter((statement) => statement.triggers?.includes(index));
    if (!own.length && sentence.statements.length) return [];
    const verbs = own.length ? present(own.map((one) => one.event?.join())) : trigger.events.map(String);
    const events = [...new Set(verbs)].filter((at) => at !== String(trigger.at));
    return [
      { at: trigger.at, whole: { class: "trigger", title: trigger.meaning }, first: { "data-trigger": index } },
      ...events.map((at) => ({ at: at.split(",").map(Number), first: { "data-event": index } })),
    ];
  });
}

function sentenceWith(sentence, found, more = []) {
  const triggers = triggerSpans(sentence, found);
  const isJoined = triggers.some((span) => !span.whole);
  const text = sentence.text ? marked(sentence.text, [...triggers, ...verbSpans(found), ...more]) : "(no sentence)";
  return element("p", { class: isJoined ? "sentence joined" : "sentence" }, text);
}

const inItsDocument = (sentence) => ({
  view: "read",
  document: documents.length > 1 && sentence.document.number,
  sentence: sentence.number,
});

function origin(sentence) {
  const { document, path, page, id } = sentence;
  const place = [path.map((section) => section.name).join(" › "), page && `page ${page}`, id && `sentence ${id}`];
  return element("p", { class: "origin" }, joined([link(inItsDocument(sentence), document.name), ...place], " · "));
}

const warning = (text) => element("p", { class: "warning" }, text);
const troublesOf = (sentence) =>
  present(sentence.error && `Refused: ${sentence.error}`, sentence.warnings).map(warning);

// What "Back to the sentence" and a link into a document lead to.
const anchor = (sentence) => ({ id: `sentence-${sentence.number}`, tabindex: -1 });
