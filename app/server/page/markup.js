// Builds and mends the page. Every text goes in as a text node, so none can become markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {{key: string, stamp: unknown, make: () => HTMLElement}} Part */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, classes, ...children) {
  const made = document.createElement(tag);
  made.className = classes;
  for (const child of children) {
    if (child) {
      made.append(child);
    }
  }
  return made;
}

/**
 * Nothing for an empty text.
 * @param {string} text
 * @param {string} [classes]
 */
export function paragraph(text, classes = "") {
  return text ? element("p", classes, text) : null;
}

/**
 * @param {string} label
 * @param {() => unknown} tapped
 * @param {string} [classes]
 * @param {boolean} [enabled]
 */
export function button(label, tapped, classes = "", enabled = true) {
  const made = element("button", classes, label);
  made.disabled = !enabled;
  made.addEventListener("click", tapped);
  return made;
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} changed
 */
export function tick(label, checked, changed) {
  const box = element("input", "");
  box.type = "checkbox";
  box.checked = checked;
  box.addEventListener("change", () => changed(box.checked));
  return element("label", "tick", box, label);
}

/**
 * @param {string} summary
 * @param {Child[]} children
 */
export function folded(summary, ...children) {
  const made = element("details", "", element("summary", "", summary), ...children);
  made.addEventListener("toggle", () => made.open && made.scrollIntoView({ block: "nearest" }));
  return made;
}

/**
 * @template {HTMLElement} Made
 * @param {string} colour
 * @param {Made} made
 */
export function inColour(colour, made) {
  made.style.setProperty("--side", colour);
  return made;
}

/**
 * @param {string} key tells it from its neighbours
 * @param {unknown} stamp all that it shows
 * @param {() => HTMLElement} make
 * @returns {Part}
 */
export function part(key, stamp, make) {
  return { key, stamp, make };
}

/** @type {WeakMap<Element, Map<string, {stamp: string, node: HTMLElement}>>} */
const drawn = new WeakMap();

/**
 * Redraws only the parts whose stamps have changed, so that news takes away no keyboard, open list or draft.
 * @param {Element} parent
 * @param {(Part | false | null | undefined | "")[]} parts
 */
export function show(parent, parts) {
  const before = drawn.get(parent);
  /** @type {Map<string, {stamp: string, node: HTMLElement}>} */
  const now = new Map();
  for (const each of parts) {
    if (each) {
      const stamp = JSON.stringify(each.stamp);
      const kept = before?.get(each.key);
      now.set(each.key, kept?.stamp === stamp ? kept : { stamp, node: each.make() });
    }
  }
  const nodes = [...now.values()].map((each) => each.node);
  for (const child of [...parent.children]) {
    if (!nodes.some((node) => node === child)) {
      child.remove();
    }
  }
  nodes.forEach((node, place) => {
    if (parent.children[place] !== node) {
      parent.insertBefore(node, parent.children[place] ?? null);
    }
  });
  drawn.set(parent, now);
}
