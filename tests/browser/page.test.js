// The page as a whole: play, pictures, sound, and what it does where the browser refuses something.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { PAGE, choose, eventually, native, nextDownload, placeOf, scenario, scratch, setHidden, state, stored, until, verified } from "./support.js";

test("it is one file of under 1.5 MB gzipped", () => {
  assert.ok(gzipSync(readFileSync(PAGE)).length < 1_500_000);
});

scenario("a garden is won with real keys, and a reload keeps the score", {}, async (open) => {
  const page = await open();
  // Left alone, it eats the poison. A side-step anywhere along the lane wins.
  const map = [",,,,######################", ",,,>....................x#", ",,,,#...................g.", ",,,,######################"];
  const buffer = Buffer.from(`name = "Lane"\nmap = """\n${map.join("\n")}\n"""`);
  await page.setInputFiles("#files", { name: "lane.toml", mimeType: "text/plain", buffer });
  await until(page, (state) => state.panel.text.startsWith("Lane"));
  await page.keyboard.press("Space");
  await until(page, (state) => state.world.steps >= 2);
  for (const key of ["ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  await until(page, (state) => state.outcome === "won");
  const { score } = await state(page);
  assert.equal(await page.evaluate(() => scrollY), 0);
  await page.reload();
  assert.match(await stored(page, "LEADERBOARD.txt"), new RegExp(`caterpillar/own-lane ${score} \\d{4}-\\d\\d-\\d\\d PLAYER`));
  const title = await open();
  await choose(title, "Scores");
  await title.keyboard.press("ArrowRight");
  await until(title, (state) => state.panel.text.includes(`PLAYER ${score}`));
});

scenario("a mouse hovers, clicks, scrolls and goes back", {}, async (open) => {
  const page = await open();
  await page.mouse.move(...(await placeOf(page, "Options")));
  await until(page, (state) => state.panel.selected === 4);
  await page.mouse.click(...(await placeOf(page, "Options")));
  await until(page, (state) => state.panel.text.startsWith("Options"));
  for (let notch = 0; notch < 4; notch++) await page.mouse.wheel(0, 100);
  await until(page, (state) => state.panel.areas[0] === null && state.panel.areas.at(-1) !== null);
  await page.mouse.click(...(await placeOf(page, "Back")), { button: "right" });
  await until(page, (state) => state.panel.text === "Hothouse");
});

scenario("a recording gives the same result here as on the desktop, whichever made it", {}, async (open) => {
  const [page, folder] = [await open(), "tests/formats/1/recordings"];
  for (const path of readdirSync(folder).map((name) => `${folder}/${name}`)) {
    assert.deepEqual(await page.evaluate((text) => hothouse.verify(text), readFileSync(path, "utf8")), verified(path));
  }
  const script = "1 a\n1\n200 a\n9 up forward\n20 rewind\n50\n9 tap:90,90\n9 tap:150,90\n600\n";
  const modes = JSON.parse(execFileSync("target/debug/hothouse", ["modes", "--json"])).filter(({ mode }) => mode !== "own");
  for (const { game, mode } of modes) {
    const [recording, last] = await page.evaluate(([link, script]) => {
      const machine = hothouse.open(link);
      machine.follow(script);
      return [machine.recording(), JSON.parse(machine.state())];
    }, [`game=${game}&mode=${mode}&seed=3`, script]);
    writeFileSync(`${scratch}/play`, recording);
    const replayed = JSON.parse(native(["--replay", `${scratch}/play`], `${verified(`${scratch}/play`).ticks}\n`));
    for (const field of ["mode", "world", "score", "outcome", "assisted"]) assert.deepEqual(replayed[field], last[field], `${game} ${mode}`);
  }
  await page.setInputFiles("#files", `${folder}/own.toml`);
  await until(page, (state) => state.mode === "own" && state.score === verified(`${folder}/own.toml`).score);
});

scenario("a clip shows its progress while the game goes on, and it and a screenshot open", {}, async (open) => {
  const page = await open("level=1");
  await until(page, (state) => state.tick > 90);
  for (const [key, type] of [["F9", "image/gif"], ["F12", "image/png"]]) {
    const download = nextDownload(page);
    await page.keyboard.press(key);
    if (key === "F9") await until(page, (state) => /^Saving a clip… [1-9]\d%/.test(state.notice));
    const bytes = [...readFileSync(await download)];
    const size = await page.evaluate(async ([bytes, type]) => {
      const { width, height } = await createImageBitmap(new Blob([new Uint8Array(bytes)], { type }));
      return [width, height];
    }, [bytes, type]);
    assert.deepEqual(size, [960, 540]);
  }
});

for (const deviceScaleFactor of [1, 1.5, 2.625]) {
  scenario(`each pixel is a whole square of the device's at a zoom of ${deviceScaleFactor}`, { deviceScaleFactor }, async (open) => {
    const page = await open("game=invaders");
    assert.ok(await page.locator("#cross").isHidden());
    for (const [width, height] of [[800, 600], [1048, 792], [400, 904]]) {
      await page.setViewportSize({ width, height });
      const [across, down] = [width, height].map((side) => Math.round(side * deviceScaleFactor));
      await eventually(() => page.evaluate((width) => document.querySelector("#stage").offsetWidth === width, width));
      const { tick } = await state(page);
      await until(page, (now) => now.tick > tick + 2);
      const shot = (await page.screenshot({ style: "nav { display: none }" })).toString("base64");
      const scale = Math.floor(Math.min(across / 224, down / 256));
      const wrong = await page.evaluate(async ([shot, scale]) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(atob(shot), (byte) => byte.charCodeAt(0))]));
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context.drawImage(image, 0, 0);
        const pixels = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
        const [left, top] = [(image.width - 224 * scale) >> 1, (image.height - 256 * scale) >> 1];
        return pixels.filter((pixel, at) => {
          const [x, y] = [(at % image.width) - left, Math.floor(at / image.width) - top];
          if (x < 0 || y < 0 || x >= 224 * scale || y >= 256 * scale) return pixel !== 0xff000000;
          return pixel === 0xff000000 || pixel !== pixels[at - (x % scale) - (y % scale) * image.width];
        }).length;
      }, [shot, scale]);
      assert.equal(wrong, 0, `${width}x${height}`);
    }
  });
}

scenario("the same seed and buttons give the native build's states and pixels", {}, async (open) => {
  const page = await open();
  const buttons = ["a", "", "up", "right a", "", "down", "a", "left", "", "a", "rewind", ""];
  const lines = Array.from({ length: 240 }, (_, at) => `${1 + ((at * 7) % 19)} ${buttons[at % buttons.length]}`);
  const launches = [["caterpillar"], ["cat"], ["invaders"], ["caterpillar", "24"], ["caterpillar", "daily:2026-12-25"]];
  for (const [game, garden] of launches) {
    const args = [game, "--seed", "2", ...(garden ? ["--garden", garden] : [])];
    const states = native([...args, "--frames", `${scratch}/frames`], lines.join("\n")).trim().split("\n");
    const frames = readFileSync(`${scratch}/frames`);
    const seen = await page.evaluate(async ([link, lines]) => {
      const [machine, seen] = [hothouse.open(link), []];
      for (const line of lines) {
        machine.follow(line);
        seen.push([machine.state().trim(), [...new Uint8Array(await crypto.subtle.digest("SHA-1", machine.frame()))]]);
        if (machine.has_quit()) break;
      }
      return seen;
    }, [`game=${game}&seed=2&garden=${garden ?? ""}`, lines]);
    let [end, last] = [0, 0];
    // Quit may end a line early, so the last is left out.
    states.slice(0, -1).forEach((line, at) => {
      const { tick, screen } = JSON.parse(line);
      const size = screen[0] * screen[1] * 4;
      [end, last] = [end + (tick - last) * size, tick];
      assert.deepEqual(seen[at], [line, [...createHash("sha1").update(frames.subarray(end - size, end)).digest()]], `${args} at ${tick}`);
    });
    assert.ok(last > 300, `${args} ran for only ${last} ticks`);
  }
});

scenario("sound starts with the first press, and each buffer begins where the last ends", {}, async (open, context) => {
  await context.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    window.heard = [];
    AudioBufferSourceNode.prototype.start = function (when) {
      window.heard.push([when * this.context.sampleRate, this.buffer.length, Math.max(...this.buffer.getChannelData(0))]);
      start.call(this, when);
    };
  });
  const page = await open();
  assert.equal(await page.evaluate(() => window.heard.length), 0);
  await page.keyboard.press("ArrowDown");
  await eventually(() => page.evaluate(() => window.heard.length > 120));
  const heard = await page.evaluate(() => window.heard);
  const breaks = heard.slice(1).filter(([at], before) => Math.abs(at - heard[before][0] - heard[before][1]) > 0.01).length;
  // A busy machine may fall behind while the lead is still growing.
  assert.ok(breaks <= 5 && heard.some(([, , peak]) => peak > 0.05), `${breaks} breaks`);
});

scenario("a gamepad plays, and unplugging it or hiding the tab pauses", {}, async (open, context) => {
  await context.addInitScript(() => {
    window.pads = [{ index: 0, axes: [0, 0], buttons: [{ pressed: false }] }];
    navigator.getGamepads = () => window.pads;
  });
  const page = await open("game=invaders");
  await page.evaluate(() => Object.assign(window.pads[0], { axes: [1, 0], buttons: [{ pressed: true }] }));
  await until(page, (state) => state.world.player?.x > 20);
  await page.evaluate(() => (window.pads = [null]));
  await until(page, (state) => state.panel?.text.includes("unplugged"));
  await choose(page, "Resume");
  await setHidden(page, true);
  assert.equal((await state(page)).panel.text, "Paused");
});

scenario("where storage is refused it says so and plays on", {}, async (open, context) => {
  await context.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => { throw new Error("refused"); } }));
  const page = await open("garden=1");
  assert.match((await state(page)).notice, /refuses storage/);
  await page.keyboard.press("Space");
  await until(page, (state) => state.score > 0);
});

scenario("a clip that is being saved outlasts Quit", {}, async (open) => {
  const page = await open("level=1");
  await until(page, (state) => state.tick > 200);
  await page.keyboard.press("Space");
  await until(page, (state) => state.panel === null);
  const download = nextDownload(page);
  for (const key of ["Escape", "F9"]) await page.keyboard.press(key);
  await until(page, (state) => /^Saving a clip/.test(state.notice));
  const { choices, selected } = (await state(page)).panel;
  for (let at = selected; at < choices.indexOf("Quit"); at++) await page.keyboard.press("ArrowDown");
  assert.match((await state(page)).notice, /^Saving a clip/);
  await page.keyboard.press("Enter");
  await until(page, (state) => state.panel?.text === "Hothouse");
  assert.match(await download, /\/clip\.gif$/);
});

scenario("without Web Audio the game plays", {}, async (open, context) => {
  await context.addInitScript(() => delete window.AudioContext);
  const page = await open("garden=1");
  await page.keyboard.press("Space");
  await until(page, (state) => state.score > 0);
});

/** The script must still come from a blob, since the page's policy refuses to load any other. */
function breakHelperScript() {
  const [createObjectURL, RealWorker] = [URL.createObjectURL, Worker];
  URL.createObjectURL = () => createObjectURL(new Blob(["throw new Error('broken')"], { type: "text/javascript" }));
  window.Worker = class extends RealWorker {
    constructor(url) {
      super(url);
      this.addEventListener("error", (event) => event.preventDefault());
    }
  };
}

function revokeHelperScript() {
  const createObjectURL = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    const url = createObjectURL(blob);
    URL.revokeObjectURL(url);
    return url;
  };
}

for (const [what, sabotage] of [
  ["is refused", () => (window.Worker = class { constructor() { throw new Error("refused"); } })],
  ["cannot load", revokeHelperScript],
  ["throws as it starts", breakHelperScript],
]) {
  scenario(`where the helper thread ${what}, the game plays, and a picture gets a message`, {}, async (open, context) => {
    await context.addInitScript(sabotage);
    const page = await open("garden=1");
    await page.keyboard.press("Space");
    await until(page, (state) => state.score > 0);
    await page.keyboard.press("F12");
    await until(page, (state) => /^Cannot save a picture/.test(state.notice));
  });
}

const REDUCED_MOTION = { reducedMotion: "reduce", notInFirefox: "it cannot be told to ask for reduced motion" };

scenario("reduced motion selects the comfort options", REDUCED_MOTION, async (open) => {
  const page = await open();
  await choose(page, "Options");
  assert.match((await state(page)).panel.choices.join(), /Screen shake: Off,Calm colours: On/);
});
