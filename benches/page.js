// The worst animation frame in the page, in a real Chromium. Prints a row of the table, and exits with 1 on a miss.
// Usage: node benches/page.js [PAGE [ROUNDS]]

import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{ tick: number, mode: string | null, panel: { choices: string[], selected: number } | null }} State */
/** @typedef {{ number: number, milliseconds: number }} Frame */

const [PAGE = "target/web/hothouse.html", ROUNDS = "5"] = process.argv.slice(2);
const LONGEST_MILLISECONDS = 1000 / 60 / 4;

/** Runs in the page before its own script, and times the whole of every callback. */
function timeFrames() {
  const request = window.requestAnimationFrame.bind(window);
  window.frameTimes = [];
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      const began = performance.now();
      callback(now);
      window.frameTimes.push(performance.now() - began);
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
    if (panel?.choices[panel.selected].startsWith(wanted)) return press(page, "Enter");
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

/**
 * Each is played in turn on one fresh page, and the frames of each are counted from the end of the last.
 * @type {[string, (page: Page) => Promise<unknown>][]}
 */
const SCENARIOS = [
  ["the first frames", (page) => until(page, (state) => state.tick > 60)],
  ["opening a game", (page) => choose(page, "Caterpillar")],
  ["the map", (page) => choose(page, "A year").then(() => press(page, "ArrowDown")).then(() => press(page, "ArrowUp"))],
  ["a garden", (page) => choose(page, "1. ").then(() => playLevel(page, "campaign"))],
  // The first garden wins itself in about as long as a clip lasts.
  ["the end of a garden", (page) => until(page, (state) => state.panel !== null)],
  ["a screenshot", (page) => save(page, "F12")],
  ["a clip", (page) => save(page, "F9")],
  ["the way back", (page) => choose(page, "Title").then(() => choose(page, "Caterpillar"))],
  ["a daily", (page) => choose(page, "Daily").then(() => playLevel(page, "daily"))],
];

/**
 * A new browser has compiled none of the page's code.
 * @param {string} executablePath
 * @returns {Promise<Frame[]>} The worst frame of each scenario.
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
    return worst;
  } finally {
    await browser.close();
  }
}

const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
const rounds = [];
for (let round = 0; round < Number(ROUNDS); round++) rounds.push(await playRound(executablePath));

let worst = { name: "", milliseconds: 0 };
for (const [index, [name]] of SCENARIOS.entries()) {
  const frames = rounds.map((round) => round[index]);
  console.error(`${name}: ${frames.map((frame) => `${frame.milliseconds.toFixed(1)} ms on frame ${frame.number}`).join(", ")}`);
  const milliseconds = Math.min(...frames.map((frame) => frame.milliseconds));
  if (milliseconds > worst.milliseconds) worst = { name, milliseconds };
}
const met = worst.milliseconds < LONGEST_MILLISECONDS;
const ours = `${worst.milliseconds.toFixed(1)} ms (${worst.name})`;
console.log(`| Worst tick in the page | ${ours} |  |  | ${LONGEST_MILLISECONDS.toFixed(2)} ms | ${met ? "met" : "missed"} |`);
process.exitCode = met ? 0 : 1;
