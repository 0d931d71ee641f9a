// The parts that are only read: results, armies, the briefing, the playsheet and the table's screen.

import { button, element, folded, inColour, paragraph, part } from "./markup.js";
import { ask, word } from "./server.js";

/** @import {Result, RosterRow, Scene, SheetBlock, SheetRow} from "./shapes.js" */

/** @param {Result["dice"]} throws */
function diceOf(throws) {
  const shown = throws.map(({ label, faces, total }) =>
    element(
      "span",
      "",
      ...(total === null
        ? faces.map((face) => element("span", "die", String(face)))
        : [element("span", "die total", String(total))]),
      label && element("span", "quiet", label),
    ),
  );
  return shown.length > 0 && element("div", "dice", ...shown);
}

/** @param {Result} result */
export function resultCard(result) {
  const remarkClass = (/** @type {Result["remarks"][0]} */ remark) =>
    remark.warns ? "warning" : remark.secret ? "secret" : "quiet";
  const working = result.working.map((line) =>
    element("div", line.part ? "pair part" : "pair", element("span", "", line.label), element("span", "", line.value)),
  );
  return element(
    "article",
    "card result",
    result.headline && element("h2", "", result.headline),
    diceOf(result.dice),
    paragraph(result.rest),
    paragraph(result.secret && `${word("secret")} · ${result.secret}`, "secret"),
    paragraph(result.steps.length > 0 ? [word("onTheTable"), ...result.steps].join("\n") : "", "warning"),
    ...result.remarks.map((remark) => paragraph(remark.text, remarkClass(remark))),
    working.length > 0 && folded(word("working"), ...working),
  );
}

/** It is fetched only when it is asked for, since it grows with the game. */
function wholeLog() {
  const fetchLog = async () => {
    /** @type {Awaited<ReturnType<typeof ask<{log: {time: string, summary: string, kind: string, undone: boolean}[]}>>>} */
    const { log, error } = await ask("view");
    const standing = (log ?? []).filter((entry) => entry.kind === "action" && !entry.undone).reverse();
    card.replaceChildren(
      ...standing.map((entry) => element("p", "unit", element("b", "", entry.time), entry.summary)),
      error ?? "",
    );
  };
  /** @type {HTMLElement} */
  const card = element("section", "card", button(word("wholeLog"), fetchLog));
  return card;
}

/** @param {Scene} scene */
export function resultParts(scene) {
  return [
    part("standing", scene.standing, () => element("p", "quiet", scene.standing.join("\n"))),
    ...scene.results.map((result, place) => part(`result ${place}`, result, () => resultCard(result))),
    part("log", scene.results[0], wholeLog),
  ];
}

/** @param {RosterRow} row */
function rosterRow(row) {
  return element(
    "div",
    "unit",
    element(row.command ? "h3" : "p", "", row.label && element("b", "", row.label), row.name),
    paragraph([row.state, row.particulars].filter(Boolean).join(" · "), "quiet"),
  );
}

/** @param {Scene} scene */
export function armyParts(scene) {
  return (scene.armies ?? []).map((army, place) =>
    part(`army ${place}`, army, () =>
      inColour(
        army.colour,
        element("section", "card sided", element("h2", "", army.name), ...army.rows.map(rosterRow)),
      ),
    ),
  );
}

/** @param {Scene} scene */
export function briefingParts(scene) {
  return (scene.briefing ?? []).map((each, place) =>
    part(`briefing ${place}`, each, () =>
      element("section", "card", element("h2", "", each.heading), paragraph(each.text)),
    ),
  );
}

/**
 * @param {SheetRow} row
 * @param {number} columns
 */
function sheetRows(row, columns) {
  const rowOf = (/** @type {string[]} */ texts, /** @type {string} */ classes) => {
    const cells = texts.map((text, place) => {
      const cell = element("td", "", text);
      cell.colSpan = place + 1 === texts.length ? columns - place : 1;
      return cell;
    });
    return element("tr", classes, ...cells);
  };
  return [rowOf(row.cells, row.band ? "band" : ""), row.note && rowOf([row.note], "quiet")];
}

/** @param {SheetBlock} block */
function sheetBlock(block) {
  const text = block.heading ? element("h3", "", block.text) : element("p", "", block.text);
  if (!block.rows) {
    return text;
  }
  const headings = element("tr", "", ...(block.headings ?? []).map((heading) => element("th", "", heading)));
  const rows = block.rows.flatMap((row) => sheetRows(row, block.columns ?? 1));
  return element("section", "card", text, element("div", "sheet", element("table", "", headings, ...rows)));
}

/** @param {SheetBlock[]} blocks */
export function playsheetParts(blocks) {
  return blocks.map((block, place) => part(`sheet ${place}`, block, () => sheetBlock(block)));
}

/** @param {Scene} scene */
export function tableParts(scene) {
  const { awaited } = scene;
  const mostResults = 5;
  const card = (/** @type {Result} */ result, /** @type {boolean} */ isLatest) =>
    element(
      "article",
      isLatest ? "card result latest" : "card result",
      element(isLatest ? "h2" : "div", "", result.headline),
      diceOf(result.dice),
      isLatest && paragraph(result.rest),
    );
  return [
    awaited &&
      part("awaited", awaited, () =>
        inColour(
          awaited.colour,
          element(
            "section",
            "card sided awaited",
            element("h2", "", awaited.request),
            paragraph(awaited.what),
            paragraph(awaited.bands, "quiet"),
          ),
        ),
      ),
    ...scene.results
      .slice(0, mostResults)
      .map((result, place) => part(`result ${place}`, result, () => card(result, place === 0))),
  ];
}
