const EDGES_A_GRAPH = 10;

function graphOf(thing, [outgoing, incoming]) {
  const edges = [outgoing, incoming].flatMap((role) => edgesOf(role).sort((a, b) => b.length - a.length));
  const leaving = new Set(outgoing);
  const row = (same) => {
    const node = edgeRow(same);
    node.classList.add(leaving.has(same[0]) ? "outgoing" : "incoming");
    return node;
  };
  const draw = (page) =>
    element("div", { class: "graph" }, element("p", { class: "centre" }, thing.name), element("ul", {}, page.map(row)));
  const legend = quiet(
    "An arrow leaves the subject. A solid line is asserted, a dashed one is not. Choose an edge to see its sentences.",
  );
  return [legend, paged(edges, EDGES_A_GRAPH, draw)];
}
