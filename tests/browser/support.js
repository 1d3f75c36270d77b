// What the browser tests share. They open the page from disk, and `scripts/test-web` builds what they need.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const PAGE = "target/web/hothouse.html";
export const scratch = mkdtempSync(`${tmpdir()}/hothouse-`);
let browser;

before(async () => {
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath });
});
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** Each test has a browser profile of its own, and fails on any error in the page or any request. */
export function scenario(name, options, play) {
  test(name, { timeout: 120_000 }, async () => {
    const context = await browser.newContext({ viewport: { width: 700, height: 420 }, ...options });
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    // The helper thread logs a fault in its rehearsal, and goes on. The browser's own messages have no arguments.
    context.on("console", (line) => line.type() === "error" && line.args().length > 0 && faults.push(line.text()));
    context.on("request", (request) => /^(file|data|blob):/.test(request.url()) || faults.push(request.url()));
    const open = async (link = "") => {
      const page = await context.newPage();
      await page.goto(`${pathToFileURL(PAGE)}?${link}`);
      await until(page, (state) => state.tick > 2);
      return page;
    };
    try {
      await play(open, context);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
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

export const native = (args, script) => execFileSync("target/debug/hothouse", ["run", ...args], { input: script, encoding: "utf8", maxBuffer: 1 << 28 });

/** Where a pixel of the console's screen lies in the page. */
export async function place(page, x, y) {
  const [[across, down], { width, height }] = [(await state(page)).screen, page.viewportSize()];
  const zoom = await page.evaluate(() => devicePixelRatio);
  const scale = Math.floor(Math.min(width / across, height / down) * zoom) / zoom;
  return [width / 2 + (x + 0.5 - across / 2) * scale, height / 2 + (y + 0.5 - down / 2) * scale];
}

export async function placeOf(page, wanted) {
  const { choices, areas } = (await state(page)).panel;
  const [x, y, w, h] = areas[choices.findIndex((choice) => choice.startsWith(wanted))];
  return place(page, x + w / 2, y + h / 2);
}

export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 }, deviceScaleFactor: 3 };

export const verified = (path) => JSON.parse(execFileSync("target/debug/hothouse", ["verify", "--json", path]));
