// The umpire's Phones tab.

import { button, element, paragraph, part, tick } from "./markup.js";
import { ask, word } from "./server.js";

/** @import {Seat} from "./shapes.js" */
/** @import {Hands} from "./playing.js" */

/** @param {string[]} rows of 1 for dark and 0 for light */
function qrCode(rows) {
  const canvas = element("canvas", "");
  canvas.width = canvas.height = rows.length;
  const pen = canvas.getContext("2d");
  rows.forEach((row, down) =>
    [...row].forEach((dot, across) => {
      if (pen) {
        pen.fillStyle = dot === "1" ? "#000" : "#fff";
        pen.fillRect(across, down, 1, 1);
      }
    }),
  );
  return canvas;
}

/**
 * @param {Seat} seat
 * @param {HTMLElement} card
 */
async function showCode(seat, card) {
  /** @type {Awaited<ReturnType<typeof ask<{address: string, code: string[]}>>>} */
  const { address, code, error } = await ask("invitation", { seat: seat.id });
  // One at a time, so that no player can scan another's.
  hideCode();
  const shown = element("div", "stack code", code && qrCode(code), paragraph(address ?? error ?? "", "quiet"));
  card.append(shown);
  shown.scrollIntoView({ block: "nearest" });
}

function hideCode() {
  document.querySelector(".code")?.remove();
}

/**
 * @param {Seat} seat
 * @param {Hands} hands
 */
function seatCard(seat, hands) {
  const revoke = () => {
    hideCode();
    hands.confirm(`${seat.name}\n${word("revokeWarning")}`, word("revoke"), { revoke: seat.id });
  };
  /** @type {HTMLElement} */
  const card = element(
    "section",
    "card",
    element("h2", "", seat.name),
    paragraph(seat.phones, "quiet"),
    seat.isSide &&
      tick(word("throwsCount"), seat.throwsCount, (on) => hands.submit({ seat: seat.id, throws_count: on })),
    element(
      "div",
      "buttons",
      seat.id !== "umpire" && button(word("revoke"), revoke),
      button(word("showCode"), () => showCode(seat, card)),
    ),
  );
  return card;
}

/**
 * @param {Seat[]} seats
 * @param {Hands} hands
 */
export function seatParts(seats, hands) {
  return seats.map((seat) => part(`seat ${seat.id}`, seat, () => seatCard(seat, hands)));
}
