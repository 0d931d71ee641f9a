// The volley and the charge of docs/umpires/first-turn.md, with the same calls, played on three phones.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { Table } from "./table.js";

const table = new Table();
let umpire, union, confederate, television;

async function checkFit(phone, picture) {
  assert.deepEqual(await phone.misfits(), []);
  await phone.picture(picture);
}

before(async () => {
  await table.open("new-market-heights", "pickets=no");
  await table.serve();
  umpire = await table.phone("umpire");
  union = await table.phone("union");
  confederate = await table.phone("confederate", { colorScheme: "dark" });
  television = await table.phone("table", { viewport: { width: 1280, height: 720 }, isMobile: false });
});

after(() => table.close());

test("the umpire begins the game", async () => {
  await umpire.tap("Begin turn 1");
  await umpire.shows("Still due");
  await umpire.tap("Skip them");
  await umpire.tap("Roll all");
  await union.shows("Turn 1 of");
  assert.deepEqual(table.run("due").due, []);
  await checkFit(union, "play");
});

async function aimAtTheArkansans() {
  await union.tap("Fire");
  await union.pick("Firer", "22nd-usct");
  await union.pick("Target", "3rd-arkansas");
  await union.type("Range", "3");
  await union.shows("needs 15+");
}

test("a total does not outlast the dice that it was tapped for", async () => {
  await aimAtTheArkansans();
  await union.tap("16");
  await union.shows("Taken as total 16");
  await union.type("Range", "1");
  await union.shows("enter the throw again");
  await union.showsNo("Taken as total 16");
  await checkFit(union, "other-dice");
  await union.tap("Back");
});

test("a volley whose answer is lost counts once", async () => {
  await aimAtTheArkansans();
  await union.shows("9%");
  await checkFit(union, "volley");
  await union.tap("16");
  await checkFit(union, "volley-thrown");
  await union.page.route("**/declare", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await union.tap("Declare");
  await union.shows("No answer came");
  await umpire.shows("Taken as total 16");
  await checkFit(umpire, "queue");
  assert.equal(table.fields("3rd-arkansas").figures, 4);
  await umpire.tap("Accept");
  await union.tap("Declare");
  await union.shows("22nd USCT hits 3rd Arkansas");
  assert.equal(table.fields("3rd-arkansas").figures, 3);
  assert.equal(await umpire.page.locator(".review").count(), 0);
  await television.shows("Confederate throws");
  await checkFit(television, "table");
});

test("a side's throw counts at once, and a phone that was cut off catches up", async () => {
  await umpire.tap("Phones");
  await umpire.page.getByLabel("Its throws count at once").last().check();
  await umpire.pause();
  await umpire.tap("Show the code");
  await umpire.shows(table.seats.umpire);
  await checkFit(umpire, "seats");
  await umpire.page.getByRole("button", { name: /^Play( |$)/ }).tap();
  await union.page.context().setOffline(true);
  await union.shows("No connection");
  await checkFit(confederate, "due");
  await confederate.tap(/Morale/);
  await confederate.tap("7");
  await confederate.tap("Declare");
  await umpire.shows("3rd Arkansas passes");
  assert.equal(await union.page.getByText("3rd Arkansas passes").count(), 0);
  await union.page.context().setOffline(false);
  await union.shows("3rd Arkansas passes");
  await union.showsNo("No connection");
});

test("a charge that is declared outlasts a restart", async () => {
  await union.tap("Charge");
  await union.pick("Attacker", "5th-usct");
  await union.pick("Defender", "4th-texas");
  await union.type("Distance", "8");
  await union.tap("Change the details");
  await union.pick("Attacker: Formation", "skirmish");
  await union.tap("Declare");
  await union.shows("Waiting for the umpire");
  await table.pullThePlug();
  await umpire.shows("No connection");
  await table.serve();
  await umpire.showsNo("No connection");
  await umpire.tap("Accept");
  await union.tap(/^2d6/);
  await union.tap("7");
  await union.tap("Send the throw");
  await umpire.tap("Accept");
  await confederate.shows("it has the distance");
});

test("each side throws its own part of the charge", async () => {
  await confederate.tap(/Defensive fire/);
  await confederate.tap("6");
  await confederate.tap("Declare");
  await umpire.tap("Accept");
  await confederate.tap(/morale/);
  await confederate.tap("8");
  await confederate.tap("Declare");
  await umpire.tap(/contact/);
  await umpire.type("Defenders in contact", "2");
  await umpire.tap("Resolve");
  await union.tap(/Impact/);
  await union.tap("7");
  await checkFit(union, "impact");
  await union.tap("Declare");
  await umpire.shows("58%");
  await umpire.tap("Accept");
  await confederate.tap(/^2d6/);
  await confederate.tap("5");
  await confederate.tap("Send the throw");
  await television.shows("wins by 3");
  const impact = table.run("log").entries.at(-1);
  assert.match(impact.summary, /5th USCT wins by 3/);
  assert.deepEqual(impact.reminders.slice(-1), ["Declared by phone: Union. Dice by phone: Confederate, Union."]);
});

test("the umpire undoes it", async () => {
  await umpire.tap("Undo");
  await checkFit(umpire, "undo");
  await umpire.tap("Undo this");
  await television.shows("has taken back an action");
  assert.equal(table.run("due").due[0].rule, "impact");
});

test("a sealed order stays text, and stays with its side", async () => {
  const order = `<img src=x onerror="document.title='owned'"> Hold the ${"very".repeat(30)} left`;
  await confederate.page.getByText("Sealed order").tap();
  await confederate.type("Sealed order", order);
  await confederate.tap("Send");
  await umpire.shows(order);
  await checkFit(umpire, "order");
  await umpire.tap("Accept");
  await confederate.shows("Sealed order from Confederate");
  assert.equal(await umpire.page.locator("img").count(), 0);
  await union.tap("Results");
  await union.tap("The whole log");
  await union.shows("set-up begins");
  assert.doesNotMatch(await union.page.content(), /Hold the/);
});

test("every tab fits, in the phone's language", async () => {
  const german = await table.phone("union", { locale: "de-DE" });
  await german.shows("Spielzug 1 von 7");
  await german.shows("Versiegelter Befehl");
  for (let tab = 0; tab < 5; ++tab) {
    await german.page.locator("nav button").nth(tab).tap();
    await german.page.locator("main > *").first().waitFor();
    await checkFit(german, `tab-${tab}`);
  }
  assert.deepEqual(table.faults, []);
});

test("a revoked seat is shut out", async () => {
  await umpire.tap("Phones");
  await umpire.page.getByRole("button", { name: "Revoke" }).first().tap();
  await umpire.pause();
  await umpire.tap("Revoke");
  await union.shows("leads to no seat");
  assert.doesNotMatch(await union.page.content(), /USCT/);
});
