const MARGIN = -6;

// Arrows, laid over the text: from a trigger to its verb, and along the edges of a graph.
function drawLines() {
  // All are measured before any is drawn, so that the page is laid out once.
  const drawings = [
    ...[...document.querySelectorAll(".sentence.joined")].map((sentence) => overlay(sentence, arcs)),
    ...[...document.querySelectorAll(".graph")].map((graph) => overlay(graph, spokes)),
  ];
  for (const draw of drawings) draw();
}

// `trace` gets the box and a function that measures an element within it, and gives paths.
function overlay(box, trace) {
  const origin = box.getBoundingClientRect();
  const place = (node) => {
    const { left, top, width, height } = node.getClientRects()[0] ?? origin;
    const [x, y] = [left - origin.left, top - origin.top];
    return { left: x, right: x + width, top: y, bottom: y + height, centre: x + width / 2, middle: y + height / 2 };
  };
  const paths = trace(box, place);
  return () => {
    box.querySelector(":scope > svg")?.remove();
    box.append(element("svg", { "aria-hidden": true }, paths));
  };
}

// `dx` and `dy` give the direction in which it points.
function arrowhead(x, y, dx, dy) {
  const [backX, backY] = [x - 7 * dx, y - 7 * dy];
  return element("path", {
    class: "head",
    d: `M${x},${y}L${backX - 3.5 * dy},${backY + 3.5 * dx}L${backX + 3.5 * dy},${backY - 3.5 * dx}Z`,
  });
}

function arcs(sentence, place) {
  return [...sentence.querySelectorAll("[data-event]")].map((event) => {
    const trigger = sentence.querySelector(`[data-trigger="${event.dataset.event}"]`);
    return trigger && arc(place(trigger), place(event));
  });
}

// Runs between the lines of text, and past whole lines in the margin, so that it covers no word.
function arc(trigger, event) {
  const [from, to] = [trigger.centre + 3, event.centre - 3];
  const [below, above] = [event.top > trigger.middle, event.bottom < trigger.middle];
  const start = below ? trigger.bottom : trigger.top;
  const [tip, direction] = above ? [event.bottom + 1, -1] : [event.top + 1, 1];
  const lane = tip - 10 * direction;
  const bend = Math.sign(to - from) * Math.min(6, Math.abs(to - from) / 2);
  const end = `${to},${lane} ${to},${tip - 5 * direction}`;
  const own = start + (below ? 5 : -5);
  const d =
    Math.abs(lane - start) < trigger.bottom - trigger.top
      ? `M${from},${start}Q${from},${lane} ${from + bend},${lane}H${to - bend}Q${end}`
      : `M${from},${start}Q${from},${own} ${from - 5},${own}H${MARGIN}V${lane}H${to - 6}Q${end}`;
  return [element("path", { class: "arc", d }), arrowhead(to, tip, 0, direction)];
}

function spokes(graph, place) {
  const centre = place(graph.querySelector(".centre"));
  return [...graph.querySelectorAll(":scope > ul > li")].map((row, at, rows) => {
    const [{ left }, { middle }] = [place(row), place(row.firstChild)];
    const y = centre.top + ((centre.bottom - centre.top) * (at + 1)) / (rows.length + 1);
    const half = (centre.right + left) / 2;
    const isBelow = left < centre.right; // on a narrow screen, the edges branch off one trunk
    const [x, end] = isBelow ? [centre.left + 12, middle] : [centre.right, y];
    const d = isBelow
      ? `M${x},${middle}H${left}`
      : `M${x},${y}h6C${half},${y} ${half},${middle} ${left - 6},${middle}h6`;
    const trunk = isBelow && at === rows.length - 1 && element("path", { d: `M${x},${centre.bottom}V${middle}` });
    const target = element("path", { class: "target", d });
    target.addEventListener("click", () => row.querySelector(".opener").click());
    const head = row.matches(".outgoing") ? arrowhead(left, middle, 1, 0) : arrowhead(x, end, -1, 0);
    return [element("path", { class: row.matches(".asserted") ? "edge" : "edge dashed", d }), head, trunk, target];
  });
}
