const DUTIES_A_PAGE = 100;
const NO_BEARER = "No bearer is named";

function dutiesView() {
  const bearerOf = new Map(bearers.flatMap((bearer) => bearer.duties.map((duty) => [duty, bearer])));
  const byClause = address.by === "clause";
  const nameOf = (group) => group.name ?? NO_BEARER;
  const all = byClause ? statements.filter((statement) => bearerOf.has(statement)) : [...bearerOf.keys()];
  const byName = grouped(filtered(all), (duty) => nameOf(bearerOf.get(duty)));
  const found = filtered(all.filter((duty) => !address.bearer || nameOf(bearerOf.get(duty)) === address.bearer));
  const groupOf = (duty) => (byClause ? duty.sentence.document : bearerOf.get(duty));
  const groups = grouped(found, groupOf);
  const columns = ["Clause", ...(byClause ? ["Bearer"] : []), "Duty", "What", "Condition and deadline", "Source"];

  const body = ([group, duties]) => {
    const document = !byClause && documents.length > 1 && documents[group.document].name;
    const about = element(
      "span",
      { class: "count" },
      present(document, counted(groups.get(group).length, "statement")).join(" · "),
    );
    const heading = element(
      "tr",
      { class: "group" },
      element("th", { scope: "rowgroup", colspan: columns.length }, nameOf(group), " ", about),
    );
    return element(
      "tbody",
      {},
      heading,
      duties.map((duty, at) => dutyRow(duty, duties[at - 1], byClause, columns.length)),
    );
  };
  const table = (page) => {
    const head = element(
      "tr",
      {},
      columns.map((label) => element("th", { scope: "col" }, label)),
    );
    return element("table", { class: "duties" }, element("thead", {}, head), [...grouped(page, groupOf)].map(body));
  };
  const tab = (by, label) =>
    link(changed({ by }), label, { "aria-current": byClause === Boolean(by) ? "page" : undefined });
  return {
    lead: [
      title("Duties"),
      quiet("Who must, may and must not do what."),
      element("nav", { class: "tabs", "aria-label": "Order" }, tab("", "By bearer"), tab("clause", "By clause")),
      byName.size > 0 && bearerChoice(byName),
    ],
    status: bearers.length ? summary(found) : "The text lays down no duty and gives no right.",
    body: found.length > 0 && paged([...groups.values()].flat(), DUTIES_A_PAGE, table, (duty) => duty.sentence),
  };
}

function bearerChoice(byName) {
  const counts = [...byName].map(([name, duties]) => [name, duties.length]).sort((a, b) => b[1] - a[1]);
  if (address.bearer && !byName.has(address.bearer)) counts.push([address.bearer, 0]);
  const options = counts.map(([name, count]) => new Option(`${name} (${number(count)})`, name));
  const select = element("select", { name: "bearer" }, new Option("All", ""), options);
  select.value = address.bearer ?? "";
  select.addEventListener("change", () => {
    go(hashOf(changed({ bearer: select.value })));
    document.querySelector("[name=bearer]")?.focus();
  });
  return element("label", { class: "field bearers" }, "Bearer", select);
}

// An item such as "(a)" says nothing without the clause above it.
function clauseOf({ path, page, id, number }) {
  const named = path.findLastIndex((section) => !isItem(section));
  const names = path.slice(Math.max(named, 0)).map(({ name }) => name);
  return names.join(" ") || (page ? `Page ${page}` : `Sentence ${id ?? number}`);
}

function dutyRow(duty, above, withBearer, columns) {
  const { sentence, bearer, deadline, subject } = duty;
  const cell = element("td", { colspan: columns, class: "panel" });
  const [button] = disclosure(`t${duty.number}`, "Trace", () => evidenceOf([duty]), cell);
  const clause = clauseOf(sentence);
  const others = badgesOf(duty).filter(
    (one) => ![duty.norm, "conditional", "fact"].includes(one) && !(one === "possible" && duty.alternative),
  );
  const badges = [
    badge(duty.norm),
    duty.alternative && element("span", { class: "quiet" }, "one of several"),
    ...others.map(badge),
  ];
  const terms = present(
    note("Condition", conditionOf(duty)),
    note("Deadline", deadline && marked(deadline)),
    sourceOf(duty),
  );
  const row = element(
    "tr",
    { class: "duty", ...(above?.sentence !== sentence && anchor(sentence)) },
    element(
      "td",
      { class: "clause" },
      clause !== (above && clauseOf(above.sentence)) && link(inItsDocument(sentence), clause),
    ),
    withBearer &&
      element("td", { class: "bearer" }, bearer ? marked(bearer) : element("span", { class: "quiet" }, "not named")),
    element("td", {}, element("p", { class: "badges" }, joined(badges, " "))),
    element(
      "td",
      { class: "what" },
      claimOf(duty, { isOfItsBearer: subject.text === bearer }),
      duty.warnings?.map(warning),
    ),
    element("td", { class: "terms notes" }, joined(terms, " ")),
    element("td", {}, button),
  );
  return [opens(row, button), element("tr", { class: "evidence" }, cell)];
}
