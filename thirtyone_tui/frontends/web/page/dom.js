// Describes elements as plain objects and patches the page to match, so that focus and animations
// survive an update. Strings only ever become text nodes: no name or remark can become markup.

const SVG = "http://www.w3.org/2000/svg";
const HALF = /(\d+½)/g;
const drawn = new WeakMap();

/** `h("p.note", {hidden: true}, "text")`. Falsy children are skipped. A new `key` makes a new element. */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const flags = Object.entries(attributes?.class ?? {}).filter(([, on]) => on);
  const names = [...classes, ...flags.map(([name]) => name)].join(" ");
  return { tag, attributes: { ...attributes, class: names || null }, children };
}

export function icon(name) {
  return h("svg.icon", { "aria-hidden": "true" }, h("use", { href: `#i-${name}` }));
}

/** The text with halves as decimals, for a screen reader, which speaks 30½ as "three hundred and one two". */
export function withDecimals(text) {
  return text.replace(HALF, (score) => (parseInt(score, 10) + 0.5).toLocaleString(document.documentElement.lang));
}

/** Text that shows ½ and is read with decimals. */
function readable(child) {
  if (typeof child !== "string" || !child.match(HALF)) return child;
  const half = (score) => h("span", { role: "img", "aria-label": score }, score);
  return h("span", {}, child.split(HALF).map((part, index) => (index % 2 ? half(part) : part)));
}

export function patch(parent, children) {
  const spare = [...parent.childNodes];
  const isRead = parent.namespaceURI !== SVG && parent.getAttribute("role") !== "img";
  const nodes = children.flat(Infinity).filter(Boolean).map((child) => {
    const wanted = isRead ? readable(child) : child;
    const index = spare.findIndex((node) => fits(node, wanted));
    return refresh(index < 0 ? create(parent, wanted) : spare.splice(index, 1)[0], wanted);
  });
  spare.forEach((node) => node.remove());
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

function fits(node, wanted) {
  const before = drawn.get(node);
  if (typeof wanted === "string") return !before;
  return before?.tag === wanted.tag && before.attributes.key === wanted.attributes.key;
}

function create(parent, wanted) {
  if (typeof wanted === "string") return document.createTextNode(wanted);
  const isPicture = wanted.tag === "svg" || parent.namespaceURI === SVG;
  return isPicture ? document.createElementNS(SVG, wanted.tag) : document.createElement(wanted.tag);
}

function refresh(node, wanted) {
  if (typeof wanted === "string") {
    if (node.data !== wanted) node.data = wanted;
    return node;
  }
  const before = drawn.get(node)?.attributes ?? {};
  for (const name of Object.keys({ ...before, ...wanted.attributes })) {
    if (before[name] !== wanted.attributes[name]) set(node, name, wanted.attributes[name]);
  }
  drawn.set(node, wanted);
  patch(node, wanted.children);
  return node;
}

function set(node, name, value) {
  if (name === "key") return;
  if (name.startsWith("on")) node[name] = value ?? null;
  else if (name === "value" && node.tagName === "INPUT") node.value = value ?? "";
  else if (name === "style") node.style.cssText = value ?? ""; // the attribute would break the page's CSP
  else if (value == null || (value === false && !name.startsWith("aria-"))) node.removeAttribute(name);
  else node.setAttribute(name, name.startsWith("aria-") ? withDecimals(`${value}`) : value);
}
