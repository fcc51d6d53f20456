const THINGS_A_PAGE = 60;
const EDGES_A_PREVIEW = 6;
const EDGES_A_PAGE = 50;
const ROLES = ["As the subject", "As the object", "Only mentioned"];
const PROFILE = {
  fact: "Stated as fact",
  capability: "Can do",
  duty: "Must, may or must not",
  "only-guessed": "Only guessed",
  denial: "Denied",
  disputed: "Where sources disagree",
  other: "Everything else",
};

const namesOf = (thing) => [thing.name, ...(thing.aliases ?? [])];
const nameWordsOf = (thing) => (thing.words ??= searchable(namesOf(thing).join(" ")));

// Those that have just this name, and those whose names hold its words. Own names and the typed case come first.
function thingsNamed(typed) {
  const withoutArticle = (name) => wordsIn(name.trim().replace(/^(the|an?)\s+/i, ""));
  const keyOf = (name) => withoutArticle(name).map(fold).join(" ");
  const [key, choices] = [keyOf(typed), withoutArticle(typed).map((word) => [whole(word), startOf(word)])];
  const holds = (thing) => choices.every((either) => either.some((one) => nameWordsOf(thing).includes(one)));
  const like = key ? things.filter(holds) : [];
  const candidates = [
    things.filter((thing) => thing.name === typed.trim()),
    like.filter((thing) => keyOf(thing.name) === key),
    like.filter((thing) => namesOf(thing).some((name) => keyOf(name) === key)),
  ];
  return { exact: candidates.find((some) => some.length) ?? [], like };
}

function thingsView(typed = address.name ?? "") {
  const passing = new Uint8Array(statements.length);
  for (const statement of filtered(statements)) passing[statement.number - 1] = 1;
  const { exact, like } = typed.trim() ? thingsNamed(typed) : { exact: [], like: things };
  const countOf = (role) => role.reduce((sum, at) => sum + passing[at], 0);
  const shown = [...new Set([...exact, ...like])].filter((thing) => thing.roles.some(countOf));
  const row = (thing) => {
    const name = link(changed({ view: "thing", thing: thing.name, name: "" }), thing.name, { class: "thing" });
    const aliases = thing.aliases && element("span", { class: "quiet" }, ` also ${thing.aliases.join("; ")}`);
    return element(
      "tr",
      {},
      element("th", { scope: "row" }, name, aliases),
      thing.roles.map((role) => element("td", {}, number(countOf(role)))),
    );
  };
  const head = element(
    "thead",
    {},
    element(
      "tr",
      {},
      ["Thing", ...ROLES].map((label) => element("th", { scope: "col" }, label)),
    ),
  );
  const table = (page) => element("table", { class: "things" }, head, element("tbody", {}, page.map(row)));
  const missing = typed.trim() && !exact.length && `Nothing here is called “${typed.trim()}”.`;
  const count = counted(shown.length, "thing");
  const listed = typed.trim() ? `${count} with such a name.` : `${count}, the most spoken of first.`;
  const none = isFiltered()
    ? "No thing has a statement that matches the filters."
    : !missing && "There is no thing here.";
  return {
    lead: [title("Things"), quiet("What the statements are about. The numbers count statements.")],
    status: present(missing, shown.length ? listed : none).join(" "),
    body: shown.length > 0 && paged(shown, THINGS_A_PAGE, table),
  };
}

// The profile and the graph of a thing share their head.
function thingView() {
  const thing = things.find((one) => one.name === address.thing);
  if (!thing) return thingsView(address.thing ?? "");
  const isGraph = address.view === "graph";
  const roles = thing.roles.slice(0, isGraph ? 2 : 3).map((role) => role.map((at) => statements[at]));
  const part = !isGraph && Object.hasOwn(PROFILE, address.part) && address.part;
  const found = filtered(roles.flat().filter((statement) => !part || isIn(part, statement)));
  const passing = new Set(found);
  const shown = roles.map((role) => role.filter((statement) => passing.has(statement)));
  const tab = (view, label) =>
    link(changed({ view, part: "" }), label, { "aria-current": view === address.view && !part ? "page" : undefined });
  return {
    lead: [
      address.back && element("p", {}, element("a", { id: "back", href: `#${address.back}` }, "Back to the sentence")),
      title(thing.name),
      thing.aliases && quiet(`Also called ${thing.aliases.join("; ")}`),
      element(
        "nav",
        { class: "tabs", "aria-label": "This thing" },
        tab("thing", "What is said of it"),
        tab("graph", "Graph"),
      ),
    ],
    status: summary(found),
    body: found.length > 0 && (isGraph ? graphOf(thing, shown) : profileOf(shown, part)),
  };
}

function isIn(part, { readings }) {
  return part === "other" ? !readings.some((one) => one in PROFILE && one !== "disputed") : readings.includes(part);
}

// The start of every part, or all of one.
function profileOf(roles, only) {
  return (only ? [only] : Object.keys(PROFILE)).map((part) => {
    const own = roles.map((role) => role.filter((statement) => isIn(part, statement)));
    const edges = own.flatMap((role, at) =>
      edgesOf(role)
        .sort((a, b) => b.length - a.length)
        .map((same) => ({ role: at, same })),
    );
    const [items, draw] = part === "disputed" ? [disagreementsWith(own.flat()), disagreementList] : [edges, byRole];
    const count = own.flat().length;
    const more =
      items.length > EDGES_A_PREVIEW &&
      link(changed({ part }), `Show all ${counted(count, "statement")}`, { class: "more" });
    const list = only ? paged(items, EDGES_A_PAGE, draw) : [draw(items.slice(0, EDGES_A_PREVIEW)), more];
    const heading = element(
      "h2",
      {},
      PROFILE[part],
      " ",
      element("span", { class: "count" }, count ? number(count) : "nothing"),
    );
    return element("section", { class: count ? "card" : "card none", id: `part-${part}` }, heading, count > 0 && list);
  });
}

function byRole(edges) {
  return [...grouped(edges, (edge) => edge.role)].map(([role, some]) => [
    element("h3", { class: "label" }, ROLES[role]),
    edgeList(some.map((edge) => edge.same)),
  ]);
}

function buildSearch() {
  const { name } = byId("search").elements;
  whenTyped(name, (typed) => ({ view: "things", name: typed }));
  byId("search").addEventListener("submit", (event) => {
    event.preventDefault();
    const { exact } = thingsNamed(name.value);
    follow(hashOf(exact.length === 1 ? { view: "thing", thing: exact[0].name } : { view: "things", name: name.value }));
  });
}
