// One open form. It holds what was entered, and the server says what that comes to.

import { rowInWords, rowParts, throwParts } from "./fields.js";
import { button, element, paragraph, part, tick } from "./markup.js";
import { ask, word } from "./server.js";

/** @import {Form, Opening, Row, Texts} from "./shapes.js" */

const typingPauseMs = 200;
const mostRowsBeforeDice = 3;

export class OpenForm {
  /**
   * @param {Opening} opening
   * @param {boolean} isUmpires
   * @param {{redraw: () => void, close: (notice?: string) => void, submit: (body: object) => void}} page
   */
  constructor(opening, isUmpires, page) {
    this.opening = opening;
    this.isUmpires = isUmpires;
    this.page = page;
    /** @type {Texts} */
    this.inputs = { ...opening.inputs };
    /** @type {Texts} */
    this.calls = { ...opening.calls };
    /** @type {Form | null} */
    this.model = null;
    this.error = "";
    this.showsMore = false;
    this.wasDue = false;
    /** @type {Set<string>} The rows that were asked, which keep their place once they are answered. */
    this.questions = new Set();
    this.diceInView = "";
    /** @type {Texts} The dice that each throw had when it was last shown. */
    this.diceShown = {};
    this.hasDroppedCall = false;
    this.taps = 0;
    this.edits = 0;
    /** The edits that the model knows of. Nothing is sent until the reader has been shown what it was taken for. */
    this.editsShown = -1;
    this.asked = 0;
  }

  /** Also after each change to the game. */
  async refresh() {
    const [asked, edits] = [++this.asked, this.edits];
    /** @type {Awaited<ReturnType<typeof ask<Form>>>} */
    const answer = await ask("form", this.body());
    if (asked !== this.asked) {
      return;
    }
    this.error = answer.error ?? "";
    if (!answer.error) {
      const model = /** @type {Form} */ (answer);
      if (this.wasDue && !model.due) {
        return this.page.close(word("noLongerDue"));
      }
      if (this.dropStaleCalls(model)) {
        return this.edited(false);
      }
      this.wasDue ||= !this.model && model.due && Object.keys(this.opening.inputs ?? {}).length > 0;
      model.rows.filter((row) => row.question).forEach((row) => this.questions.add(row.name));
      this.model = model;
      this.editsShown = edits;
    } else if (!answer.lost && (this.wasDue || this.opening.answers || this.opening.mends || !this.model)) {
      return this.page.close(answer.error);
    }
    this.page.redraw();
    this.bringUpDice();
  }

  /**
   * A total is of use only for the dice that it was tapped for.
   * @param {Form} model
   */
  dropStaleCalls(model) {
    const stale = model.throws.filter(({ key, dice }) => this.calls[key] && (this.diceShown[key] ?? dice) !== dice);
    model.throws.forEach(({ key, dice }) => (this.diceShown[key] = dice));
    stale.forEach(({ key }) => delete this.calls[key]);
    this.hasDroppedCall ||= stale.length > 0;
    return stale.length > 0;
  }

  /** Once all else is given, each pad comes into view as it is wanted, but never while a keyboard is up. */
  bringUpDice() {
    const key = this.model?.throws.find((box) => box.open)?.key;
    const isTyping = document.activeElement?.matches("input[type=text]");
    if (key && key !== this.diceInView && this.edits > 0 && !this.model?.unfinished && !this.showsMore && !isTyping) {
      this.diceInView = key;
      document.querySelector(".throw.open")?.scrollIntoView({ block: "nearest" });
    }
  }

  body() {
    return { ...this.opening, inputs: this.inputs, calls: this.calls };
  }

  /** @param {boolean} isTyping */
  edited(isTyping) {
    const edits = ++this.edits;
    this.page.redraw();
    setTimeout(() => edits === this.edits && this.refresh(), isTyping ? typingPauseMs : 0);
  }

  /** @param {Row} row */
  entryOf(row) {
    return {
      text: () => this.inputs[row.name],
      enter: (/** @type {string} */ text, isTyping = false) => {
        // What was said of one unit does not hold for the next.
        const kept = Object.entries(this.inputs).filter(([name]) => !name.startsWith(`${row.name}.`));
        this.inputs = { ...Object.fromEntries(kept), [row.name]: text };
        this.edited(isTyping);
      },
    };
  }

  /** @param {string} key */
  callOf(key) {
    return {
      text: () => this.calls[key],
      enter: (/** @type {string} */ text, isTyping = false) => {
        this.calls[key] = text;
        this.hasDroppedCall = false;
        this.taps += isTyping ? 0 : 1;
        this.edited(isTyping);
      },
    };
  }

  parts() {
    const { model } = this;
    if (!model) {
      return [];
    }
    const stages = model.stages.flatMap((name, place) => [
      place > 0 && " › ",
      element(place === model.stage ? "b" : "span", "", name),
    ]);
    const heading = () =>
      element(
        "div",
        "",
        element("h2", "", model.title),
        element("p", "stages", ...stages),
        (this.wasDue || !!this.opening.answers) && paragraph(model.parties.join("\n")),
      );
    // Whom a due roll is for is in the heading.
    const rows = model.rows.filter((row) => !(this.wasDue && row.essential && row.kind === "one" && !row.gap));
    const isInFront = (/** @type {Row} */ row) => row.essential || row.question || this.questions.has(row.name);
    const rest = rows.filter((row) => !isInFront(row));
    const usual = rest.filter((row) => !row.more);
    // A long form would push the dice out of sight, so it is folded into a line that says what it assumes.
    const isLong = usual.length > mostRowsBeforeDice && model.rolls;
    const foldedRows = isLong ? rest : rest.filter((row) => row.more);
    const assumed = isLong && !this.showsMore ? usual.map(rowInWords).filter(Boolean).join(" · ") : "";
    const partsOf = (/** @type {Row[]} */ some) => some.flatMap((row) => rowParts(row, this.entryOf(row)));
    const toggle = () => {
      this.showsMore = !this.showsMore;
      this.page.redraw();
    };
    const folder = () =>
      element(
        "div",
        "stack",
        paragraph(assumed, "quiet"),
        button(word(this.showsMore ? "less" : isLong ? "details" : "more"), toggle, "chip"),
      );
    const odds = [model.odds, model.working].filter(Boolean).join("\n");
    const oddsText = this.isUmpires || !odds ? odds : `${word("asYouKnow")}\n${odds}`;
    return [
      part("heading", [model.title, model.stages, model.parties, model.due], heading),
      ...partsOf(rows.filter(isInFront)),
      ...partsOf(isLong ? [] : usual),
      foldedRows.length > 0 && part("more", [this.showsMore, isLong, assumed], folder),
      ...partsOf(this.showsMore ? foldedRows : []),
      ...model.throws.flatMap((box) => throwParts(box, this.callOf(box.key), this.taps)),
      odds && part("odds", odds, () => element("p", "quiet odds", oddsText)),
      this.mayLeaveDice(model) && part("own dice", "", () => ownDiceChoice()),
    ];
  }

  /** @param {Form} model */
  mayLeaveDice(model) {
    return !this.isUmpires && !this.opening.answers && model.throws.some((box) => box.open);
  }

  /** @param {boolean} isBusy */
  footParts(isBusy) {
    const { model } = this;
    const trouble = this.error || model?.refusal || "";
    const isSound = !!model && !model.unfinished && !this.error && !model.throws.some((box) => box.fault);
    const isReady = isSound && !isBusy && this.editsShown === this.edits && (!model.refusal || model.overrulable);
    const isOpen = !!model?.throws.some((box) => box.open);
    const submit = (/** @type {object} */ extra) =>
      this.page.submit({ ...this.body(), due: !!this.model?.due, own_dice: throwsOwnDice(), ...extra });
    const act = (/** @type {string} */ key, /** @type {object} */ extra, classes = "primary", enabled = isReady) =>
      button(word(key), () => submit(extra), classes, enabled);
    const deeds = () => {
      if (!this.isUmpires) {
        const isThrow = !!this.opening.answers;
        return [act(isThrow ? "sendThrow" : "declare", {}, "primary", isReady && !(isThrow && isOpen))];
      }
      const overrule = !!model?.overrulable;
      return isOpen
        ? [
            act("askForDice", { overrule }, ""),
            act(overrule ? "overruleAndRoll" : "brevetRolls", { overrule, roll: true }),
          ]
        : [act(overrule ? "overrule" : "resolve", { overrule })];
    };
    const buttons = () =>
      element(
        "div",
        "buttons",
        button(word("back"), () => this.page.close()),
        model?.skippable && act("skip", { skip: true }, "", !isBusy),
        ...deeds(),
      );
    const question = model?.rows.find((row) => row.question);
    const asking = question && `${word("pleaseAnswer")} ${question.label}`;
    const showQuestion = () => document.querySelector("main")?.scrollTo(0, 0);
    return [
      asking && part("question", asking, () => element("div", "buttons", button(asking, showQuestion, "chip"))),
      this.hasDroppedCall && part("other dice", "", () => element("p", "warning", word("otherDice"))),
      model?.caution && part("caution", model.caution, () => element("p", "warning", model.caution)),
      trouble && part("trouble", trouble, () => element("p", "refusal", trouble)),
      part("buttons", [isReady, isBusy, isOpen, model?.skippable, model?.overrulable], buttons),
    ];
  }
}

function throwsOwnDice() {
  return localStorage.getItem("ownDice") !== "no";
}

function ownDiceChoice() {
  const remember = (/** @type {boolean} */ checked) => localStorage.setItem("ownDice", checked ? "yes" : "no");
  return element("div", "", tick(word("ownDice"), throwsOwnDice(), remember), paragraph(word("throwLater"), "quiet"));
}
