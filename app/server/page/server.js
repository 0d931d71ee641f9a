// All that the page asks of Brevet. Each route lies under the seat's own address.

/** @import {Outcome, Scene, Texts} from "./shapes.js" */
/** @typedef {"live" | "catchingUp" | "offline"} Connection */

/** Brevet answers a wait for news within eight seconds, so a longer silence is a lost network. */
const patienceMs = 12000;
const retryMs = 1000;

/** @type {Texts} */
let words = {};

/** @param {string} key one of app/server/page_words.cpp */
export function word(key) {
  return words[key] ?? key;
}

/**
 * Throws if no answer comes.
 * @param {string} route
 * @param {object} [body] makes it a POST
 * @param {AbortController} [stop]
 * @returns {Promise<{status: number, json: unknown}>}
 */
async function request(route, body, stop = new AbortController()) {
  const timer = setTimeout(() => stop.abort(), patienceMs);
  try {
    const posting = body && {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    };
    const answer = await fetch(route, { signal: stop.signal, ...posting });
    return { status: answer.status, json: answer.status === 204 ? {} : await answer.json() };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * For what changes nothing.
 * @template Answer
 * @param {string} route
 * @param {object} [body]
 * @returns {Promise<Partial<Answer> & Outcome>}
 */
export async function ask(route, body) {
  const { json } = await request(route, body).catch(() => ({ json: { error: word("offline"), lost: true } }));
  return /** @type {Partial<Answer> & Outcome} */ (json);
}

/** The last request that got no answer. Sent again, it has the same token, so Brevet carries it out only once. */
let unanswered = { said: "", token: "" };

/** The next request is a new one, even if it says the same. */
export function forgetUnanswered() {
  unanswered = { said: "", token: "" };
}

/**
 * @param {"declare" | "act"} route
 * @param {object} body
 * @returns {Promise<Outcome>}
 */
export async function send(route, body) {
  const said = JSON.stringify(body);
  if (said !== unanswered.said) {
    unanswered = { said, token: crypto.getRandomValues(new Uint32Array(4)).join("-") };
  }
  const outcome = await ask(route, { ...body, token: unanswered.token });
  if (outcome.lost) {
    return { error: word("noAnswer"), lost: true };
  }
  forgetUnanswered();
  return outcome;
}

/**
 * Follows the game for as long as the seat is valid, and then gives the reason why it is not.
 * @param {(scene: Scene) => void} changed
 * @param {(connection: Connection) => void} connected
 * @returns {Promise<string>}
 */
export async function follow(changed, connected) {
  let tag = "";
  let stop = new AbortController();
  let woken = false;
  const wake = () => {
    if (document.visibilityState === "visible") {
      woken = true;
      connected("catchingUp");
      stop.abort();
    }
  };
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("offline", () => stop.abort());
  for (;;) {
    stop = new AbortController();
    woken = false;
    const route = words["language"] ? `screen?after=${tag}` : "words";
    const answer = await request(route, undefined, stop).catch(() => null);
    if (answer?.status === 404) {
      document.removeEventListener("visibilitychange", wake);
      removeEventListener("online", wake);
      return /** @type {{error: string}} */ (answer.json).error;
    }
    if (!answer || answer.status >= 300) {
      // With no tag the next answer comes at once, and so does the word that the phone is back.
      tag = "";
      if (!woken) {
        connected("offline");
        await new Promise((resume) => setTimeout(resume, retryMs));
      }
    } else if (route === "words") {
      words = /** @type {Texts} */ (answer.json);
      document.documentElement.lang = word("language");
    } else if (answer.status === 200) {
      const news = /** @type {{tag: string, screen: Scene}} */ (answer.json);
      tag = news.tag;
      connected("live");
      changed(news.screen);
    }
  }
}
