// The Play tab: what waits for this seat, and what it can begin.

import { button, element, folded, inColour, paragraph, part } from "./markup.js";
import { resultCard } from "./reading.js";
import { word } from "./server.js";

/** @import {Declared, Errand, Opening, Outcome, Review, Scene, UmpiresPart} from "./shapes.js" */
/**
 * @typedef {object} Hands what a part can do
 * @property {(opening: Opening) => void} open
 * @property {(body: object) => Promise<Outcome>} submit
 * @property {(text: string, offer: string, body: object) => void} confirm
 */

/**
 * @param {string} heading
 * @param {Errand[]} errands
 * @param {Hands} hands
 */
function errandsPart(heading, errands, hands) {
  const line = (/** @type {Errand} */ { label, opens }) =>
    opens ? button(label, () => hands.open(opens), "primary") : paragraph(label, "quiet");
  return (
    errands.length > 0 &&
    part(heading, errands, () => element("section", "card", element("h3", "", heading), ...errands.map(line)))
  );
}

/**
 * @param {Declared} declared
 * @param {Hands} hands
 */
function declaredCard(declared, hands) {
  return element(
    "section",
    "card declared",
    element("h3", declared.warns ? "refusal" : "", declared.status),
    paragraph(declared.text),
    declared.withdrawable && button(word("takeBack"), () => hands.submit({ withdraw: declared.id })),
  );
}

/**
 * @param {Review} review
 * @param {Hands} hands
 */
function reviewCard(review, hands) {
  const { id, opens, accepted } = review;
  const buttons = element(
    "div",
    "buttons",
    button(word("decline"), () => hands.submit({ decline: id })),
    button(word(accepted ? "enterThrow" : "mend"), () => opens && hands.open(opens), "", !!opens),
    button(
      word(review.overtaken ? "acceptAnyway" : "accept"),
      () => hands.submit({ accept: id }),
      "primary",
      !accepted && !review.obstacle,
    ),
  );
  const card = element(
    "section",
    "card sided review",
    element("h3", "", review.heading),
    paragraph(review.text),
    paragraph(review.obstacle, "refusal"),
    paragraph(review.caution, "warning"),
    paragraph(review.dice),
    paragraph(review.odds, "quiet"),
    buttons,
    accepted && button(word("brevetRolls"), () => hands.submit({ accept: id, roll: true }), "chip"),
  );
  return inColour(review.colour, card);
}

/**
 * @param {NonNullable<Scene["procedures"]>} procedures
 * @param {Hands} hands
 */
function proceduresCard(procedures, hands) {
  const gridOf = (/** @type {boolean} */ common) =>
    element(
      "div",
      "grid",
      ...procedures
        .filter((each) => each.common === common)
        .map((each) => button(each.label, () => hands.open({ procedure: each.id }))),
    );
  return element(
    "section",
    "",
    gridOf(true),
    procedures.some((each) => !each.common) && folded(word("more"), gridOf(false)),
  );
}

/** A draft outlasts a look at another tab. */
let orderDraft = "";

/** @param {Hands} hands */
function sealedOrderCard(hands) {
  const text = element("textarea", "");
  text.rows = 3;
  text.value = orderDraft;
  text.ariaLabel = word("sealedOrder");
  text.addEventListener("input", () => (orderDraft = text.value));
  const sendOrder = async () => {
    if (!(await hands.submit({ order: text.value })).error) {
      orderDraft = text.value = "";
    }
  };
  return folded(
    word("sealedOrder"),
    element("div", "stack", paragraph(word("orderHint"), "quiet"), text, button(word("send"), sendOrder, "primary")),
  );
}

/**
 * @param {Scene} scene
 * @param {Hands} hands
 */
export function playParts(scene, hands) {
  const { side, umpire, procedures = [] } = scene;
  const latest = scene.results[0];
  const reminders = umpire?.reminders ?? [];
  return [
    umpire?.notice && part("notice", umpire.notice, () => element("p", "warning", umpire.notice)),
    errandsPart(word("yourThrow"), side?.throws ?? [], hands),
    ...(umpire?.queue ?? []).map((review) => part(`review ${review.id}`, review, () => reviewCard(review, hands))),
    ...(side?.declared ?? []).map((each) => part(`declared ${each.id}`, each, () => declaredCard(each, hands))),
    errandsPart(word("due"), scene.due ?? [], hands),
    latest && part("latest", latest, () => resultCard(latest)),
    part("procedures", procedures, () => proceduresCard(procedures, hands)),
    side && part("order", "", () => sealedOrderCard(hands)),
    reminders.length > 0 &&
      part("reminders", reminders, () =>
        element("section", "card", element("h3", "", word("remember")), ...reminders.map((each) => paragraph(each))),
      ),
  ];
}

/**
 * Each is for the game as it is shown here, and Brevet refuses it if that has moved on.
 * @param {UmpiresPart} umpire
 * @param {boolean} isAnythingDue
 * @param {Hands} hands
 */
export function umpiresButtons(umpire, isAnythingDue, hands) {
  const saying = (/** @type {string} */ line) => ({ line, after: umpire.records });
  return part("umpire", [umpire.records, umpire.onward, isAnythingDue], () =>
    element(
      "div",
      "buttons",
      button(word("undo"), () => hands.confirm(umpire.undoes, word("undoThis"), saying("undo")), "", !!umpire.undoes),
      umpire.redoable && button(word("redo"), () => hands.submit(saying("redo"))),
      isAnythingDue && button(word("rollAll"), () => hands.submit(saying("roll-all"))),
      umpire.onward && button(umpire.onward, () => hands.submit(saying("next")), "onward"),
    ),
  );
}
