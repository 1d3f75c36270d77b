// What the browser tests share. They open the page from disk, and `scripts/test-web` builds what they need.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

export const PAGE = "target/web/hothouse.html";
export const scratch = mkdtempSync(`${tmpdir()}/hothouse-`);
const downloads = mkdtempSync(`${scratch}/`);
/** `BROWSER=firefox` runs the tests in that. */
const IN_FIREFOX = process.env.BROWSER === "firefox";
let browser;

const installed = (command) => execFileSync("sh", ["-c", command], { encoding: "utf8" }).trim();

before(async () => {
  if (!IN_FIREFOX) {
    browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? installed("command -v chromium") });
    return;
  }
  // This channel drives the system's own Firefox over WebDriver BiDi. From 1.65, Playwright sends a command that the ESR lacks.
  browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath: process.env.FIREFOX ?? installed("command -v firefox-esr || command -v firefox"),
    downloadsPath: downloads,
    // Without a sound card, it would never start an `AudioContext`.
    firefoxUserPrefs: { "media.cubeb.force_mock_context": true },
  });
});
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/**
 * Each test has a browser profile of its own, and fails on any error in the page or any other request.
 * `open` takes the end of a link to the page on disk, or a whole link, and opens that in another profile if it `isFresh`.
 * `notInFirefox` gives the reason to skip it there, and the other options are those of a Playwright context.
 */
export function scenario(name, { notInFirefox, ...options }, play) {
  test(name, { timeout: 120_000, skip: IN_FIREFOX && notInFirefox }, async () => {
    const [contexts, faults, opened] = [[], [], []];
    const newProfile = async () => {
      const context = await browser.newContext({ viewport: { width: 700, height: 420 }, ...options });
      context.on("weberror", (error) => faults.push(error.error().message));
      // The helper thread logs a fault in its rehearsal, and goes on. The browser's own messages have no arguments.
      context.on("console", (line) => line.type() === "error" && line.args().length > 0 && faults.push(line.text()));
      const isAllowed = (url) => /^(file|data|blob):/.test(url) || opened.includes(url.split("#")[0]);
      context.on("request", (request) => isAllowed(request.url()) || faults.push(request.url()));
      contexts.push(context);
      return context;
    };
    const context = await newProfile();
    const open = async (link = "", { isFresh = false } = {}) => {
      const page = await (isFresh ? await newProfile() : context).newPage();
      opened.push(link.split("#")[0]);
      await page.goto(link.startsWith("http") ? link : `${pathToFileURL(PAGE)}?${link}`);
      await until(page, (state) => state.tick > 2);
      if (IN_FIREFOX && options.hasTouch) {
        // Firefox cannot pretend that its main pointer is a finger, so the controls wait for a first touch.
        await page.dispatchEvent("body", "pointerup", { pointerType: "touch" });
        await page.waitForSelector("#cross");
      }
      return page;
    };
    try {
      await play(open, context);
      assert.deepEqual(faults, []);
    } finally {
      for (const context of contexts) await context.close();
    }
  });
}

export const state = (page) => page.evaluate(() => hothouse.state());

/** Asks from outside, since the page's security policy allows no evaluated code. */
export async function eventually(holds) {
  const deadline = Date.now() + 60_000;
  while (!(await holds())) {
    assert.ok(Date.now() < deadline, `never saw ${holds}`);
    await new Promise((resolve) => setTimeout(resolve, 15));
  }
}
export const until = (page, holds) => eventually(async () => holds(await state(page)));
export const boxOf = (page, selector) => page.evaluate((selector) => document.querySelector(selector).getBoundingClientRect().toJSON(), selector);

/** Lets the game run for so many ticks. */
export async function frames(page, count = 3) {
  const { tick } = await state(page);
  await until(page, (state) => state.tick >= tick + count);
}

/** Tells the page that its tab has been hidden or shown, which no browser does to a tab under test. */
export function setHidden(page, value) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);
}

export const stored = (page, name) =>
  page.evaluate((name) => Object.keys(localStorage).filter((key) => key.includes(name)).map((key) => localStorage[key]).join(""), name);

export async function choose(page, wanted) {
  const { choices, selected } = (await state(page)).panel;
  const target = choices.findIndex((choice) => choice.startsWith(wanted));
  for (let at = selected; at !== target; at = (at + 1) % choices.length) await page.keyboard.press("ArrowDown");
  const { tick } = await state(page);
  await page.keyboard.press("Enter");
  await until(page, (state) => state.tick > tick + 20);
}

/** Playwright has no finger in Firefox, so there the mouse stands in. */
export const tapAt = (page, x, y) => (IN_FIREFOX ? page.mouse.click(x, y) : page.touchscreen.tap(x, y));

/** Returns a function that sends a touch event, with every finger that is down. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...points) => session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
}

/** Call it before whatever starts the download. It gives the file's path, which ends in the name that the page chose. */
export async function nextDownload(page) {
  const folder = mkdtempSync(`${scratch}/`);
  if (!IN_FIREFOX) {
    const download = await page.waitForEvent("download");
    await download.saveAs(`${folder}/${download.suggestedFilename()}`);
    return `${folder}/${download.suggestedFilename()}`;
  }
  // Firefox tells of no download from a link. It makes an empty file, and replaces that with the whole one.
  const earlier = readdirSync(downloads);
  const isWhole = (name) => !earlier.includes(name) && !name.endsWith(".part") && statSync(`${downloads}/${name}`, { throwIfNoEntry: false })?.size > 0;
  await eventually(() => readdirSync(downloads).some(isWhole));
  const name = readdirSync(downloads).find(isWhole);
  renameSync(`${downloads}/${name}`, `${folder}/${name}`);
  return `${folder}/${name}`;
}

/** Plays a short garden in which the caterpillar eats a cabbage and then poison. */
export async function dieWithScore(page) {
  const map = [",,,,##########", ",,,>.g..x....#", ",,,,#.......g.", ",,,,##########"];
  const buffer = Buffer.from(`name = "Lane"\nmap = """\n${map.join("\n")}\n"""`);
  await page.setInputFiles("#files", { name: "lane.toml", mimeType: "text/plain", buffer });
  await until(page, (state) => state.panel.text.startsWith("Lane"));
  await page.keyboard.press("Space");
  await until(page, (state) => state.outcome === "lost");
}

export const native = (args, script) => execFileSync("target/debug/hothouse", ["run", ...args], { input: script, encoding: "utf8", maxBuffer: 1 << 28 });

/** Where a pixel of the console's screen lies in the page. */
export async function place(page, x, y) {
  await frames(page);
  const [[across], picture] = [(await state(page)).screen, await boxOf(page, "canvas")];
  return [picture.x + ((x + 0.5) * picture.width) / across, picture.y + ((y + 0.5) * picture.width) / across];
}

export async function placeOf(page, wanted) {
  const { choices, areas } = (await state(page)).panel;
  const [x, y, w, h] = areas[choices.findIndex((choice) => choice.startsWith(wanted))];
  return place(page, x + w / 2, y + h / 2);
}

export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 }, deviceScaleFactor: 3 };

export const verified = (path) => JSON.parse(execFileSync("target/debug/hothouse", ["verify", "--json", path]));
