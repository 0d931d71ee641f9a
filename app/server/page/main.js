// The frame of the page: the clock, the tabs, and what comes of each tap.

import { OpenForm } from "./form.js";
import { button, element, inColour, part, show } from "./markup.js";
import { playParts, umpiresButtons } from "./playing.js";
import { armyParts, briefingParts, playsheetParts, resultParts, tableParts } from "./reading.js";
import { seatParts } from "./seats.js";
import { ask, follow, forgetUnanswered, send, word } from "./server.js";

/** @import {Opening, Outcome, Scene, SheetBlock} from "./shapes.js" */
/** @import {Connection} from "./server.js" */

/** What takes a button's place under the thumb must not get the second half of a double tap. */
const doubleTapMs = 400;

class Page {
  head = element("div", "");
  main = element("main", "");
  foot = element("footer", "");
  /** @type {Scene | null} */
  scene = null;
  /** @type {Connection} */
  connection = "live";
  tab = "play";
  /** @type {OpenForm | null} */
  form = null;
  /** @type {SheetBlock[]} */
  playsheet = [];
  /** @type {{text: string, offer?: string, body?: object} | null} */
  notice = null;
  isBusy = false;
  deafUntil = 0;

  constructor() {
    document.body.append(this.head, this.main, this.foot);
    // The wait lets the tap that took the keyboard away land first.
    this.main.addEventListener("focusout", () => setTimeout(() => this.form?.bringUpDice(), doubleTapMs));
    document.body.addEventListener(
      "click",
      (event) => event.timeStamp < this.deafUntil && event.stopPropagation(),
      true,
    );
  }

  /** @param {Scene} scene */
  showScene(scene) {
    // A notice is about the game as it stood, except that one which has an offer or a form stays to be answered.
    if (
      !this.form &&
      !this.notice?.offer &&
      JSON.stringify(scene.results[0]) !== JSON.stringify(this.scene?.results[0])
    ) {
      this.notice = null;
    }
    this.scene = scene;
    document.title = `${scene.seat} · ${scene.title}`;
    document.documentElement.classList.toggle("table", !scene.side && !scene.umpire);
    if (!this.isBusy) {
      void this.form?.refresh();
    }
    this.redraw();
  }

  /** @param {Connection} connection */
  showConnection(connection) {
    this.connection = connection;
    this.redraw();
  }

  /** @param {Opening} opening */
  open(opening) {
    this.close();
    /** @type {OpenForm} */
    const form = new OpenForm(opening, !!this.scene?.umpire, {
      redraw: () => this.redraw(),
      close: (notice) => this.form === form && this.close(notice),
      submit: (body) => void this.submit(body),
    });
    this.form = form;
    this.redraw();
    void form.refresh();
  }

  /** @param {string} [notice] */
  close(notice) {
    forgetUnanswered();
    this.form = null;
    this.notice = notice ? { text: notice } : null;
    this.redraw();
    this.main.scrollTo(0, 0);
  }

  /**
   * @param {string} text
   * @param {string} offer
   * @param {object} body
   */
  confirm(text, offer, body) {
    this.notice = { text, offer, body };
    this.deafUntil = performance.now() + doubleTapMs;
    this.redraw();
  }

  /**
   * @param {{insist?: number}} body
   * @returns {Promise<Outcome>}
   */
  async submit(body) {
    if (this.isBusy) {
      return { error: word("catchingUp") };
    }
    this.isBusy = true;
    this.notice = null;
    this.deafUntil = performance.now() + doubleTapMs;
    this.redraw();
    const outcome = await send(this.scene?.umpire ? "act" : "declare", body);
    this.isBusy = false;
    if (outcome.way_out && !this.form) {
      this.confirm(outcome.error ?? "", outcome.way_out, { ...body, insist: (body.insist ?? 0) + 1 });
    } else if (outcome.error) {
      this.notice = { text: outcome.error };
      this.redraw();
    } else if (outcome.next && !("summary" in outcome)) {
      this.open(outcome.next);
    } else if (this.tab === "play") {
      this.close();
    }
    return outcome;
  }

  /** @param {string} tab */
  async turnTo(tab) {
    this.tab = tab;
    this.close();
    if (tab === "playsheet") {
      /** @type {Awaited<ReturnType<typeof ask<{blocks: SheetBlock[]}>>>} */
      const { blocks, error } = await ask("playsheet");
      this.playsheet = blocks ?? this.playsheet;
      this.notice = error ? { text: error } : this.notice;
      this.redraw();
    }
  }

  /** @param {Scene} scene */
  mainParts(scene) {
    if (!scene.side && !scene.umpire) {
      return tableParts(scene);
    }
    switch (this.tab) {
      case "results":
        return resultParts(scene);
      case "armies":
        return armyParts(scene);
      case "briefing":
        return briefingParts(scene);
      case "playsheet":
        return playsheetParts(this.playsheet);
      case "phones":
        return seatParts(scene.umpire?.seats ?? [], this);
      default:
        return this.form ? this.form.parts() : playParts(scene, this);
    }
  }

  /** @param {Scene} scene */
  tabsPart(scene) {
    const waiting = [
      ...(scene.side?.throws ?? []),
      ...(scene.due ?? []).filter((each) => each.opens),
      ...(scene.umpire?.queue ?? []),
    ].length;
    const tabButton = (/** @type {string} */ tab) => {
      const made = button(tab === "play" && waiting > 0 ? `${word(tab)} (${waiting})` : word(tab), () =>
        this.turnTo(tab),
      );
      made.setAttribute("aria-current", String(tab === this.tab));
      return made;
    };
    const tabs = ["play", "results", "armies", scene.umpire ? "phones" : "briefing", "playsheet"];
    return part("tabs", [this.tab, waiting], () => element("nav", "", ...tabs.map(tabButton)));
  }

  /** @param {Scene} scene */
  footParts(scene) {
    if (!scene.side && !scene.umpire) {
      return [part("standing", scene.standing, () => element("p", "", scene.standing.join("  ·  ")))];
    }
    const { text, offer, body } = this.notice ?? {};
    const said = text && part("notice", text, () => element("p", offer ? "warning" : "refusal", text));
    if (offer && body) {
      const choices = () =>
        element(
          "div",
          "buttons",
          button(word("back"), () => this.close()),
          button(offer, () => this.submit(body), "primary"),
        );
      return [said, part("choices", this.notice, choices)];
    }
    if (this.form) {
      return [said, ...this.form.footParts(this.isBusy)];
    }
    return [
      said,
      scene.umpire && this.tab === "play" && umpiresButtons(scene.umpire, !!scene.due?.length, this),
      this.tabsPart(scene),
    ];
  }

  redraw() {
    const { scene, connection } = this;
    if (!scene) {
      return;
    }
    const clock = () =>
      element(
        "header",
        "",
        element("span", "time", scene.time),
        element("span", "phase", scene.phase),
        inColour(scene.colour, element("span", "seat", scene.seat)),
      );
    show(this.head, [
      part("clock", [scene.time, scene.phase, scene.seat], clock),
      connection !== "live" &&
        part("connection", connection, () => element("p", "warning connection", word(connection))),
    ]);
    show(this.main, this.mainParts(scene));
    show(this.foot, this.footParts(scene));
  }
}

const page = new Page();
void follow(
  (scene) => page.showScene(scene),
  (connection) => page.showConnection(connection),
).then((reason) => document.body.replaceChildren(element("main", "", element("p", "card refusal", reason))));
