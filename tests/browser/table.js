// A served game, and phones that look at it.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { chromium } from "playwright-core";

const cli = process.env.BREVET_CLI;

export class Table {
  folder = mkdtempSync(join(tmpdir(), "brevet-"));
  game = join(this.folder, "game.brevet");
  /** What any page threw, was refused by its policy, or tried to fetch from elsewhere. */
  faults = [];

  run(verb, ...words) {
    return JSON.parse(execFileSync(cli, [verb, this.game, ...words, "--json"], { encoding: "utf8" }));
  }

  fields(id) {
    return this.run("show").subjects.find((subject) => subject.id === id).fields;
  }

  async open(scenario, ...options) {
    execFileSync(cli, ["new", this.game, scenario, ...options, "--seed", "1"]);
    this.browser = await chromium.launch({
      executablePath: execFileSync("which", [process.env.BREVET_CHROMIUM ?? "chromium"], { encoding: "utf8" }).trim(),
    });
  }

  /** After the first time, it is left to find its port again. */
  async serve() {
    const port = this.seats ? [] : ["--port", "0"];
    this.server = spawn(cli, ["serve", this.game, ...port, "--json"], { stdio: ["ignore", "pipe", "inherit"] });
    const [line] = await once(createInterface(this.server.stdout), "line");
    this.seats = JSON.parse(line).seats;
  }

  async pullThePlug() {
    this.server.kill("SIGKILL");
    await once(this.server, "exit");
  }

  async phone(seat, settings = {}) {
    const size = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
    const context = await this.browser.newContext({ ...size, locale: "en-GB", ...settings });
    const page = await context.newPage();
    page.setDefaultTimeout(Number(process.env.BREVET_PATIENCE_MS ?? 30000));
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("console", (message) => message.text().includes("Content Security") && this.faults.push(message.text()));
    page.on("request", (request) => request.url().startsWith(this.seats[seat]) || this.faults.push(request.url()));
    await page.goto(this.seats[seat]);
    return new Phone(page);
  }

  async close() {
    this.server?.kill("SIGKILL");
    await this.browser?.close();
    rmSync(this.folder, { recursive: true });
  }
}

class Phone {
  constructor(page) {
    this.page = page;
  }

  async tap(name) {
    await this.page.getByRole("button", { name, exact: true }).last().tap();
    await this.pause();
  }

  /** The page overlooks a second tap that comes sooner than a person could have read it. */
  pause() {
    return this.page.waitForTimeout(450);
  }

  async pick(label, id) {
    await this.page.getByLabel(label, { exact: true }).selectOption(id);
  }

  async type(label, text) {
    await this.page.getByLabel(label, { exact: true }).fill(text);
  }

  async shows(text) {
    await this.page.getByText(text).first().waitFor();
  }

  async showsNo(text) {
    await this.page.getByText(text).first().waitFor({ state: "detached" });
  }

  /** What sticks out sideways, or is too small for a thumb. */
  misfits() {
    return this.page.evaluate(() =>
      [...document.querySelectorAll("main > *, footer > *, header, button, select")]
        .filter((each) => each.checkVisibility())
        .filter(
          (each) =>
            each.getBoundingClientRect().right > innerWidth + 1 ||
            (each.matches("button, select") && each.offsetHeight < 44) ||
            (each.matches("button") && each.scrollWidth > each.clientWidth),
        )
        .map((each) => each.textContent),
    );
  }

  /** Only where BREVET_PICTURES names a folder. */
  async picture(name) {
    if (process.env.BREVET_PICTURES) {
      await this.page.screenshot({ path: join(process.env.BREVET_PICTURES, `${name}.png`) });
    }
  }
}
