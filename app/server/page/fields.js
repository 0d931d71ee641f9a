// The rows and the dice boxes of a form. What each offers comes from the server.

import { button, element, paragraph, part, tick } from "./markup.js";
import { word } from "./server.js";

/** @import {Key, Row, ThrowBox} from "./shapes.js" */
/** @typedef {{text: () => string | undefined, enter: (text: string, isTyping?: boolean) => void}} Entry */

const mostKeysOnAPad = 60;

/**
 * @param {Row} row
 * @param {string} blank what stands first, for no choice; none if empty
 * @param {string} value
 * @param {(id: string) => void} chosen
 */
function chooser(row, blank, value, chosen) {
  const list = element("select", "");
  if (blank) {
    list.append(new Option(blank, ""));
  }
  /** @type {Map<string, HTMLElement>} */
  const groups = new Map([["", list]]);
  for (const choice of row.choices) {
    if (!groups.has(choice.group)) {
      const group = list.appendChild(element("optgroup", ""));
      group.label = choice.group;
      groups.set(choice.group, group);
    }
    groups.get(choice.group)?.append(new Option(choice.label, choice.id));
  }
  list.id = row.name;
  list.value = row.choices.some((choice) => choice.id === value) ? value : "";
  list.addEventListener("change", () => chosen(list.value));
  return list;
}

/**
 * @param {Row} row
 * @param {Entry} entry
 */
function severalOf(row, entry) {
  const members = row.choices.filter((choice) => row.value.split(",").includes(choice.id));
  const ids = members.map((member) => member.id);
  const enter = (/** @type {string[]} */ now) => entry.enter([...new Set(now)].join(",") || "none");
  const chips = members.map((member) =>
    button(`${member.label} ×`, () => enter(ids.filter((id) => id !== member.id)), "chip"),
  );
  return element(
    "div",
    "stack",
    chooser(row, ids.length > 0 ? word("choose") : word("none"), "", (id) => enter([...ids, id])),
    ids.length > 0 && element("div", "buttons", ...chips),
  );
}

/**
 * @param {string} id
 * @param {Entry} entry
 * @param {Key[]} keys
 * @param {boolean} isNumber
 */
function typingBox(id, entry, keys, isNumber) {
  const box = element("input", "");
  Object.assign(box, {
    id,
    type: "text",
    value: entry.text() ?? "",
    autocomplete: "off",
    inputMode: isNumber ? "decimal" : "text",
  });
  box.addEventListener("input", () => entry.enter(box.value, true));
  box.addEventListener("keydown", (event) => event.key === "Enter" && box.blur());
  const append = (/** @type {Key} */ key) => entry.enter((box.value += key.text));
  return element("div", "line", box, ...keys.map((key) => button(key.label, () => append(key))));
}

/**
 * @param {Row} row
 * @param {Entry} entry
 */
function editorOf(row, entry) {
  if (row.kind === "tick") {
    return element("div", "buttons", ...["yes", "no"].map((answer) => button(word(answer), () => entry.enter(answer))));
  }
  if (row.kind === "several") {
    return severalOf(row, entry);
  }
  if (row.kind === "one") {
    const blank = row.optional ? word("none") : row.gap || !row.value ? word("choose") : "";
    return chooser(row, blank, row.value, (id) => entry.enter(id || (row.optional ? "none" : "")));
  }
  return typingBox(row.name, entry, row.keys, row.kind === "number");
}

/**
 * @param {Row} row
 * @param {Entry} entry
 */
export function rowParts(row, entry) {
  if (row.kind === "tick" && !row.question) {
    return [
      part(row.name, row, () => tick(row.label, row.value === "yes", (checked) => entry.enter(checked ? "yes" : "no"))),
    ];
  }
  const isTyped = row.kind === "number" || row.kind === "text";
  const field = () => {
    const label = element("label", "", row.label);
    label.htmlFor = row.name;
    return element("div", `field ${!isTyped && row.gap ? "gap" : ""}`, label, editorOf(row, entry));
  };
  // A box that is typed in is never drawn afresh, so what it was taken for stands in a part of its own.
  const takenAs =
    row.words && `${word(entry.text() ? "takenAs" : row.question ? "suggested" : "ifLeftEmpty")} ${row.words}`;
  return [
    part(row.name, isTyped ? row.label : row, field),
    isTyped &&
      !row.fault &&
      (takenAs || row.hint) &&
      part(`${row.name} words`, row, () => element("p", "quiet under", takenAs || row.hint)),
    row.question &&
      row.kind !== "tick" &&
      part(`${row.name} question`, row, () => button(word("thatIsRight"), () => entry.enter(row.value), "chip")),
  ];
}

/**
 * @param {ThrowBox} box
 * @param {Entry} entry
 * @param {number} taps how often the pad has been used, which alone draws the typing box afresh
 */
export function throwParts(box, entry, taps) {
  const padKey = (/** @type {Key} */ key) => {
    const made = button(key.label, () => entry.enter(key.appends ? (entry.text() ?? "") + key.text : key.text));
    made.setAttribute("aria-pressed", String(!key.appends && key.text === entry.text()));
    return made;
  };
  const hasPad = !box.fixed && box.keys.length <= mostKeysOnAPad;
  const card = () =>
    element(
      "section",
      box.open ? "card throw open" : "card throw",
      element("h3", "", box.dice),
      paragraph(box.heading),
      hasPad && element("div", "pad", ...box.keys.map(padKey)),
      paragraph(box.readBack, box.fault ? "refusal" : box.open ? "quiet" : "taken"),
    );
  const faces = () => {
    const label = element("label", "quiet", word(hasPad ? "faces" : "typeThrow"));
    label.htmlFor = box.key;
    return element(
      "div",
      "field",
      label,
      typingBox(box.key, entry, [], !hasPad && /^\d/.test(box.keys[0]?.text ?? "")),
    );
  };
  return [part(`throw ${box.key}`, [box, entry.text()], card), !box.fixed && part(`faces ${box.key}`, taps, faces)];
}

/**
 * Empty for a row that is off or names nobody.
 * @param {Row} row
 */
export function rowInWords(row) {
  if (row.kind === "tick") {
    return row.value === "yes" ? row.label : "";
  }
  return row.words && row.value !== "none" && (row.value || row.kind !== "several") ? `${row.label} ${row.words}` : "";
}
