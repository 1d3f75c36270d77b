// The worst animation frame in the page, in a real Chromium. Prints a row of the table, and exits with 1 on a miss.
// Usage: node benches/page.js [PAGE [ROUNDS]]

import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{ tick: number, mode: string | null, panel: { choices: string[], selected: number } | null }} State */
/** @typedef {{ number: number, milliseconds: number }} Frame */

const [PAGE = "target/web/hothouse.html", ROUNDS = "5"] = process.argv.slice(2);
const TRIP = "tests/formats/1/recordings/classic-rewound.toml";
const LONGEST_MILLISECONDS = 1000 / 60 / 4;

/** Runs in the page before its own script. It times every frame's callback, with the events and timers since the last. */
function timeFrames() {
  let owed = 0;
  const timed = (callback) => (argument) => {
    const began = performance.now();
    callback(argument);
    owed += performance.now() - began;
  };
  const { requestAnimationFrame: request, setInterval: repeat, setTimeout: delay } = window;
  const listen = EventTarget.prototype.addEventListener;
  window.setInterval = (callback, wait) => repeat(timed(callback), wait);
  window.setTimeout = (callback, wait) => delay(timed(callback), wait);
  EventTarget.prototype.addEventListener = function (type, callback, options) {
    listen.call(this, type, timed(callback), options);
  };
  const read = Blob.prototype.arrayBuffer;
  Blob.prototype.arrayBuffer = async function () {
    const [bytes, began] = [await read.call(this), performance.now()];
    // What the page does with a file follows within a few microtasks.
    (async () => {
      for (let turn = 0; turn < 10; turn++) await null;
      owed += performance.now() - began;
    })();
    return bytes;
  };
  window.frameTimes = [];
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      timed(callback)(now);
      window.firstFrameAt ??= performance.now();
      window.frameTimes.push(owed);
      owed = 0;
    });
}

/**
 * @param {Page} page
 * @returns {Promise<State>}
 */
function state(page) {
  return page.evaluate(() => hothouse.state());
}

/**
 * Asks seldom, so that asking takes little from the frames.
 * @param {Page} page
 * @param {(state: State) => boolean} holds
 */
async function until(page, holds) {
  const deadline = Date.now() + 60_000;
  while (!holds(await state(page))) {
    if (Date.now() > deadline) throw new Error(`never saw ${holds}`);
    await page.waitForTimeout(150);
  }
}

/**
 * @param {Page} page
 * @param {string} key
 */
async function press(page, key) {
  await page.keyboard.press(key);
  await page.waitForTimeout(100);
}

/**
 * @param {Page} page
 * @param {string} wanted
 */
async function choose(page, wanted) {
  for (let presses = 0; presses < 40; presses++) {
    const { panel } = await state(page);
    if (new RegExp(`^${wanted}\\b`).test(panel?.choices[panel.selected] ?? "")) return press(page, "Enter");
    await press(page, "ArrowDown");
  }
  throw new Error(`no choice ${wanted}`);
}

/**
 * @param {Page} page
 * @param {string} mode
 */
async function playLevel(page, mode) {
  await until(page, (state) => state.mode === mode && state.panel?.choices[0] === "Play");
  await press(page, "Enter");
  await page.waitForTimeout(2000);
}

/**
 * @param {Page} page
 * @param {string} key
 */
async function save(page, key) {
  await Promise.all([page.waitForEvent("download", { timeout: 120_000 }), press(page, key)]);
  await page.waitForTimeout(200);
}

/** @param {Page} page */
async function leavePlay(page) {
  if (!(await state(page)).panel) await press(page, "Escape");
  await choose(page, "Title");
}

/** @param {Page} page */
async function watchTrip(page) {
  await page.setInputFiles("#files", TRIP);
  await until(page, (state) => !!state.world?.psychedelic);
  await page.waitForTimeout(2000);
}

/**
 * @param {Page} page
 * @param {string} game
 */
async function playGame(page, game) {
  await choose(page, game);
  for (let presses = 0; presses < 12; presses++) await press(page, "Space");
  await leavePlay(page);
}

/**
 * Each is played in turn on one fresh page, and the frames of each are counted from the end of the last.
 * @type {[string, (page: Page) => Promise<unknown>][]}
 */
const SCENARIOS = [
  ["the first frames", (page) => until(page, (state) => state.tick > 60)],
  ["opening a game", (page) => choose(page, "Caterpillar")],
  ["the map", (page) => choose(page, "A year").then(() => press(page, "ArrowDown")).then(() => press(page, "ArrowUp"))],
  ["a garden", (page) => choose(page, "1").then(() => playLevel(page, "campaign"))],
  // The first garden wins itself in about as long as a clip lasts.
  ["the end of a garden", (page) => until(page, (state) => state.panel !== null)],
  ["a screenshot", (page) => save(page, "F12")],
  ["a clip", (page) => save(page, "F9")],
  ["the way back", (page) => choose(page, "Title").then(() => choose(page, "Caterpillar"))],
  ["a daily", (page) => choose(page, "Daily").then(() => playLevel(page, "daily"))],
  ["rewind", (page) => page.keyboard.press("KeyR", { delay: 500 })],
  ["a dropped recording, with a trip", watchTrip],
  ["Scores", (page) => leavePlay(page).then(() => choose(page, "Scores")).then(() => press(page, "Escape"))],
  ["Options", (page) => choose(page, "Options").then(() => press(page, "ArrowDown")).then(() => press(page, "Escape"))],
  ["Invaders", (page) => playGame(page, "Invaders")],
  ["Cat", (page) => playGame(page, "Cat")],
];

/**
 * A new browser has compiled none of the page's code.
 * @param {string} executablePath
 * @returns {Promise<{ launch: number, worst: Frame[] }>} When the first frame was drawn, and the worst of each scenario.
 */
async function playRound(executablePath) {
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage({ viewport: { width: 960, height: 600 } });
    await page.addInitScript(timeFrames);
    await page.goto(`${pathToFileURL(PAGE)}?seed=1`);
    const worst = [];
    for (const [, play] of SCENARIOS) {
      await play(page);
      const times = await page.evaluate(() => window.frameTimes.splice(0));
      if (times.length === 0) throw new Error("no frame was timed");
      const milliseconds = Math.max(...times);
      worst.push({ number: times.indexOf(milliseconds), milliseconds });
    }
    const launch = await page.evaluate(() => window.firstFrameAt - performance.getEntriesByType("navigation")[0].responseStart);
    return { launch, worst };
  } finally {
    await browser.close();
  }
}

const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
const rounds = [];
for (let round = 0; round < Number(ROUNDS); round++) rounds.push(await playRound(executablePath));

let worst = { name: "", milliseconds: 0 };
for (const [index, [name]] of SCENARIOS.entries()) {
  const frames = rounds.map((round) => round.worst[index]);
  console.error(`${name}: ${frames.map((frame) => `${frame.milliseconds.toFixed(1)} ms on frame ${frame.number}`).join(", ")}`);
  const milliseconds = Math.min(...frames.map((frame) => frame.milliseconds));
  if (milliseconds > worst.milliseconds) worst = { name, milliseconds };
}
const met = worst.milliseconds < LONGEST_MILLISECONDS;
const ours = `${worst.milliseconds.toFixed(1)} ms (${worst.name})`;
console.log(`| Worst tick in the page | ${ours} |  |  | ${LONGEST_MILLISECONDS.toFixed(2)} ms | ${met ? "met" : "missed"} |`);
const launch = Math.min(...rounds.map((round) => round.launch));
console.log(`| Opening the page, to its first frame | ${launch.toFixed(0)} ms |  |  | None |  |`);
process.exitCode = met ? 0 : 1;
