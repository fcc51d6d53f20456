// The address holds the whole view, so Back, a reload and a copied link all give the same one.
let address = {};

function readAddress() {
  address = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

const hashOf = (state) => `#${new URLSearchParams(Object.entries(state).filter(([, value]) => value))}`;
const link = (state, label, attributes = {}) => element("a", { href: hashOf(state), ...attributes }, label);
const controls = () => [...document.querySelectorAll("a, button, input, select, summary")];

// This view with other settings, from its top.
const changed = (changes) => ({ ...address, page: "", sentence: "", open: "", ...changes });

function go(hash, { replace = false } = {}) {
  if (!replace && hash !== location.hash) {
    history.replaceState({ focus: controls().indexOf(document.activeElement) }, "");
    history.pushState(null, "", hash);
  } else history.replaceState(null, "", hash);
  show();
}

// The letters of one word are one step in the history.
function whenTyped(input, stateFor) {
  let typedAt = null;
  input.addEventListener("input", () => {
    go(hashOf(stateFor(input.value)), { replace: typedAt === location.hash });
    typedAt = location.hash;
  });
}

// A button, and the panel that it opens. The panel is built only then.
function disclosure(key, label, build, panel = element("div", { class: "panel" })) {
  const opened = () => address.open?.split(" ") ?? [];
  const button = element("button", { type: "button", class: "opener" }, label);
  const set = (open) => {
    button.setAttribute("aria-expanded", open);
    panel.hidden = !open;
    panel.replaceChildren(...(open ? present(build()) : []));
  };
  button.addEventListener("click", () => {
    set(panel.hidden);
    address.open = present(
      opened().filter((one) => one !== key),
      !panel.hidden && key,
    ).join(" ");
    history.replaceState(history.state, "", hashOf(address));
    drawLines();
  });
  set(opened().includes(key));
  return [button, panel];
}

// A click or a tap anywhere on the node works its button, unless it selects text or meets another control.
function opens(node, button) {
  node.classList.add("opens");
  node.addEventListener("click", ({ target }) => {
    if (!target.closest("a, button") && getSelection().isCollapsed) button.click();
  });
  return node;
}

// Only one page of the items is in the document, however many there are. It is the one with the address's sentence.
function paged(items, size, draw, sentenceOf = () => null) {
  const pages = Math.max(1, Math.ceil(items.length / size));
  const sought = address.sentence ? items.findIndex((item) => sentenceOf(item)?.number === +address.sentence) : -1;
  const page = Math.min(pages, Math.max(1, parseInt(address.page) || Math.floor(sought / size) + 1));
  const turn = (label, to) =>
    to < 1 || to > pages || to === page ? element("span", { class: "off" }, label) : link(changed({ page: to }), label);
  const place = element("span", {}, `Page ${number(page)} of ${number(pages)}`);
  const turns = [turn("First", 1), turn("Previous", page - 1), place, turn("Next", page + 1), turn("Last", pages)];
  const nav = pages > 1 && element("nav", { class: "pages", "aria-label": "Pages" }, turns);
  return [draw(items.slice((page - 1) * size, page * size)), nav];
}
