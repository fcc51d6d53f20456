const byId = (id) => document.getElementById(id);
const number = (count) => count.toLocaleString("en");
const counted = (count, one, many = `${one}s`) => `${number(count)} ${count === 1 ? one : many}`;
const present = (...children) => children.flat(Infinity).filter(Boolean);

// Strings become text nodes. Nothing on this page is parsed as HTML.
function element(name, attributes, ...children) {
  const drawn = name === "svg" || name === "path";
  const node = drawn ? document.createElementNS("http://www.w3.org/2000/svg", name) : document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) if (value !== undefined) node.setAttribute(key, value);
  for (const child of present(children)) node.append(child);
  return node;
}

const joined = (items, between) => items.filter(Boolean).flatMap((item, at) => (at ? [between, item] : [item]));
const title = (text) => element("h1", { tabindex: -1 }, text);
const quiet = (...children) => element("p", { class: "quiet" }, children);

// Of a reading or a norm.
function badge(key) {
  const [label, meaning, sign] = termOf(key);
  return element("span", { class: `badge ${key}`, title: meaning, "data-sign": sign }, label);
}
