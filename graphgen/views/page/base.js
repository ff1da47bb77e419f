// The page's data, the one way in which elements are made, and how values are written.

const data = JSON.parse(document.getElementById("data").textContent);

/** Lists of values by key, from [key, value] pairs. */
function grouped(pairs) {
  const lists = new Map();
  for (const [key, value] of pairs) lists.has(key) ? lists.get(key).push(value) : lists.set(key, [value]);
  return lists;
}

function total(numbers) {
  return numbers.reduce((sum, number) => sum + number, 0);
}

function address(parts) {
  return `#${new URLSearchParams(Object.entries(parts).filter(([, value]) => value))}`;
}

const SVG_TAGS = new Set(["svg", "path", "marker", "defs", "g", "circle", "text", "title"]);

/** An element from "tag.class.class", then attributes, then children. Strings become text, and never markup. */
function h(name, ...rest) {
  const [tag, ...classes] = name.split(".");
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  for (const [key, value] of Object.entries(rest[0]?.constructor === Object ? rest.shift() : {})) {
    if (key === "style") Object.assign(element.style, value);
    else if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (value !== undefined && value !== null) element.setAttribute(key, value);
  }
  return fill(element, rest);
}

/** Replace an element's children. Lists are flattened, and what is false, null or empty is left out. */
function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat(Infinity)) if (child) element.append(child);
  return element;
}

function percent(share) {
  if (share > 0 && share < 0.0001) return "<0.01%";
  if (share > 0.999 && share < 1 - 1e-9) return ">99.9%";
  return `${Number((share * 100).toFixed(share < 0.01 ? 2 : 1))}%`;
}

function points(gain) {
  return Math.abs(gain) < 1e-12 ? "±0" : `${gain < 0 ? "−" : "+"}${percent(Math.abs(gain))}`;
}

function count(number, thing) {
  return `${number.toLocaleString("en")} ${thing}${number === 1 ? "" : "s"}`;
}

function shortened(text, most) {
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}

function figure(number, digits = 6) {
  return typeof number === "number" ? String(Number(number.toPrecision(digits))) : (number ?? "–");
}

/** A value on one line, much as it would be typed in graph.yaml. */
function typed(value, inner = false) {
  if (value === null || typeof value !== "object") return String(value);
  if (Array.isArray(value)) return `[${value.map((item) => typed(item, true)).join(", ")}]`;
  const pairs = Object.entries(value).map(([key, item]) => `${key}: ${typed(item, true)}`);
  return inner ? `{${pairs.join(", ")}}` : pairs.join(", ");
}
