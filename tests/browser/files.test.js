// Files in and out of the page, and what one tab sees of another.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { choose, eventually, nextDownload, scenario, scratch, state, stored, until, verified } from "./support.js";

const SAMPLES = "tests/formats/1";
const GARDEN = readFileSync(`${SAMPLES}/window-box.toml`, "utf8");

const desktop = (...args) => execFileSync("target/debug/hothouse", args, { encoding: "utf8" });
const everything = (page) => page.evaluate(() => Object.entries(localStorage).sort());
const told = (page, words) => until(page, (state) => words.test(state.notice));

function pick(page, name, contents) {
  return page.setInputFiles("#files", { name, mimeType: "text/plain", buffer: Buffer.from(contents) });
}

function drop(page, name, text) {
  return page.evaluate(([name, text]) => {
    const files = [new File([text], name)];
    dispatchEvent(Object.assign(new Event("drop", { cancelable: true }), { dataTransfer: { files } }));
  }, [name, text]);
}

/** Returns the path of the download. */
async function exported(page) {
  const download = nextDownload(page);
  await page.evaluate(() => document.querySelector("#export").click());
  return download;
}

async function ownGardens(page) {
  await choose(page, "Caterpillar");
  await choose(page, "Your own");
  const { choices } = (await state(page)).panel;
  return choices.slice(1, choices.indexOf("New garden"));
}

scenario("gardens are kept across a reload, each once, also from the demonstration", {}, async (open) => {
  const page = await open();
  await until(page, (state) => state.autoplay);
  await drop(page, "settings-garden.toml", GARDEN);
  await until(page, (state) => state.panel?.text.includes("Window Box"));
  await pick(page, "copy.toml", GARDEN.replaceAll("\n", "\r\n"));
  await told(page, /already/);
  await pick(page, "settings-garden.toml", GARDEN.replace("Window Box", "Other Box"));
  await told(page, /settings-garden 2/);
  await pick(page, "flawed.toml", GARDEN.replace(">", "?"));
  await told(page, /^flawed.toml, line \d/);
  await page.reload();
  await until(page, (state) => state.tick > 2);
  assert.deepEqual(await ownGardens(page), ["settings-garden", "settings-garden 2"]);
  await choose(page, "settings-garden 2");
  assert.match((await state(page)).panel.text, /Other Box/);
});

scenario("a file is judged by what it holds", {}, async (open) => {
  const page = await open();
  await pick(page, "LEADERBOARD.png", readFileSync("tests/formats/1/progress.toml").map((byte) => byte % 32));
  await told(page, /^Cannot import LEADERBOARD.png: it is not a/);
  assert.deepEqual(await everything(page), []);
  await pick(page, "LEADERBOARD-1.txt", readFileSync(`${SAMPLES}/LEADERBOARD.txt`));
  await told(page, /^Imported 4 scores/);
  const board = readFileSync(`${SAMPLES}/LEADERBOARD.txt`, "utf8");
  for (const [name, bytes] of [["wide", Buffer.from(`\ufeff${board}`, "utf16le")], ["western", Buffer.from(board, "latin1")]]) {
    await pick(page, name, bytes);
    await told(page, new RegExp(`^${name} holds nothing new`));
  }
  await page.setInputFiles("#files", [`${SAMPLES}/progress.toml`, `${SAMPLES}/settings.toml`]);
  await told(page, /^Imported settings/);
  assert.match(await stored(page, "progress.toml"), /score = 2140/);
  await choose(page, "Options");
  assert.ok((await state(page)).panel.choices.includes("Music: 30%"));
  await pick(page, "settings (1).toml", "format = 1\n[sound]\neffects = 50\n");
  await until(page, ({ panel }) => panel.choices.includes("Music: 80%") && panel.choices.includes("Effects: 50%"));
});

scenario("two tabs both keep their score, and one file takes all to the desktop and back", {}, async (open) => {
  const tabs = [await open("garden=1"), await open("garden=1")];
  for (const tab of tabs) {
    await tab.bringToFront();
    await tab.keyboard.press("Space");
    await until(tab, (state) => state.score > 0);
  }
  await Promise.all(tabs.map((tab) => tab.reload()));
  const [page] = tabs;
  await eventually(async () => (await stored(page, "LEADERBOARD.txt")).match(/first-bite/g)?.length === 2);
  await page.bringToFront();
  await until(page, (state) => state.tick > 2);
  await page.setInputFiles("#files", [`${SAMPLES}/LEADERBOARD.txt`, `${SAMPLES}/window-box.toml`]);
  await until(page, (state) => state.panel?.text.includes("Window Box"));
  await page.keyboard.press("Space");
  await until(page, (state) => state.world.steps > 0);
  await page.keyboard.press("Escape");
  const [profile, data] = [await exported(page), mkdtempSync(`${scratch}/`)];
  assert.equal(verified(profile).mode, "own");
  assert.match(desktop("import", profile, "--data-dir", data), /6 scores.*1 garden/);
  desktop("import", `${SAMPLES}/progress.toml`, "--data-dir", data);
  desktop("export", profile, "--data-dir", data);
  await page.setInputFiles("#files", profile);
  await told(page, /^Imported progress and 1 recording from/);
  const once = await everything(page);
  await page.setInputFiles("#files", profile);
  await told(page, /nothing new/);
  assert.deepEqual(await everything(page), once);
});

scenario("a play that is signed after an export is not doubled, here or in an earlier visit's scores", {}, async (open) => {
  const page = await open();
  await pick(page, "lane.toml", 'name = "Lane"\nmap = """\n,,,,#########\n,,,>..g...x.#\n,,,,#.......#\n,,,,#########\n"""');
  await until(page, (state) => state.panel.text.startsWith("Lane"));
  await page.keyboard.press("Space");
  await until(page, (state) => state.panel?.choices.some((choice) => choice.startsWith("Sign")));
  const { tick } = await state(page);
  await until(page, (state) => state.tick > tick + 60);
  const unsigned = await exported(page);
  await choose(page, "Sign");
  await page.keyboard.type("Ada");
  await page.keyboard.press("Enter");
  const names = async () => (await stored(page, "LEADERBOARD.txt")).match(/(?<=own-lane \d+ \S+ ).*/g).join();
  await eventually(async () => (await names()) === "Ada");
  const signed = await exported(page);
  await page.setInputFiles("#files", unsigned);
  await told(page, /^Imported/);
  assert.equal(await names(), "Ada");

  await page.reload();
  await page.evaluate(() => localStorage.clear());
  for (const [file, name] of [[unsigned, "PLAYER"], [signed, "Ada"]]) {
    await page.reload();
    await until(page, (state) => state.tick > 2);
    await page.setInputFiles("#files", file);
    await told(page, /^Imported/);
    assert.equal(await names(), name);
  }
});

scenario("other tabs follow scores, progress, settings and gardens, and a play goes on unassisted", {}, async (open) => {
  const [playing, listing, options] = [await open("game=invaders"), await open("mode=own"), await open()];
  await choose(options, "Options");
  await playing.bringToFront();
  await playing.keyboard.press("Space");
  await until(playing, (state) => state.world.invaders.length > 5);
  await playing.keyboard.press("Escape");
  const other = await open();
  await other.setInputFiles("#files", `${SAMPLES}/hothouse-profile.toml`);
  await told(other, /^Imported/);
  await options.bringToFront();
  await until(options, (state) => state.panel.choices.includes("Game speed: 70%"));
  await choose(options, "Back");
  await choose(options, "Scores");
  await until(options, (state) => state.panel.text.includes("R2 D2"));
  await listing.bringToFront();
  await until(listing, (state) => state.panel.choices.includes("window-box"));
  await choose(listing, "Back");
  await choose(listing, "A year");
  assert.doesNotMatch((await state(listing)).panel.choices[2], /Locked/);
  await playing.bringToFront();
  await choose(playing, "Resume");
  await until(playing, (state) => state.world.invaders.length > 50);
  assert.equal((await state(playing)).assisted, false);
});
