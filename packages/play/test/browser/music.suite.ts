import { click, describeInBrowser } from "@cosmic/browser-testing";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { errors, frames, open, PATIENTLY, tap } from "./stage.ts";

/** Puts an analyser in place of the loudspeakers, and keeps each element that streams. */
function listenIn() {
  window.streams = [];
  window.AudioContext = class extends AudioContext {
    #ears = new AnalyserNode(this, { smoothingTimeConstant: 0 });

    constructor() {
      super();
      this.#ears.connect(super.destination);
      window.levelAt = (hertz) => {
        const decibels = new Float32Array(this.#ears.frequencyBinCount);
        this.#ears.getFloatFrequencyData(decibels);
        return 10 ** (decibels[Math.round((hertz * this.#ears.fftSize) / this.sampleRate)] / 20);
      };
    }

    get destination() {
      return this.#ears;
    }

    createMediaElementSource(audio) {
      window.streams.push(audio);
      return super.createMediaElementSource(audio);
    }
  };
}

/** Two minutes of a sine wave, as a WAV file. */
function wav(hertz: number) {
  const length = 120 * 8000;
  const samples = Buffer.alloc(length).map(
    (_, at) => 128.5 + 100 * Math.sin((2 * Math.PI * hertz * at) / 8000),
  );
  const header = Buffer.from("RIFF....WAVEfmt ....................data....", "latin1");
  const words = {
    4: length + 36,
    16: 16,
    20: 0x10001,
    24: 8000,
    28: 8000,
    32: 0x80001,
    40: length,
  };
  for (const [offset, word] of Object.entries(words)) header.writeUInt32LE(word, Number(offset));
  return Buffer.concat([header, samples]);
}

async function startTwin() {
  const page = await open("game=twin", { prepare: listenIn });
  await page.route(/\d+\.wav$/, (route) =>
    route.fulfill({ body: wav(Number(/(\d+)\.wav$/.exec(route.request().url())[1])) }),
  );
  errors.splice(0);
  await click(page, "Try again", "Start");
  return page;
}

const levelAt = (page: Page, hertz: number) =>
  page.evaluate((hertz) => window.levelAt(hertz), hertz);

/** Waits until just these of the test's pitches can be heard. */
function hears(page: Page, ...pitches: number[]) {
  const heard = () =>
    page.evaluate(() =>
      [250, 500, 1000, 1500, 2000].filter((hertz) => window.levelAt(hertz) > 0.003),
    );
  return expect.poll(() => frames(page).then(heard), PATIENTLY).toEqual(pitches);
}

describeInBrowser("music and effects", () => {
  it("cross-fades, and carries on after a pause from where it was", async () => {
    const page = await startTwin();
    const timeOf = () => page.evaluate(() => window.streams[0].currentTime);
    await tap(page, "KeyT");
    await hears(page, 500);
    await tap(page, "KeyP");
    await hears(page);
    const pausedAt = await timeOf();
    await page.waitForTimeout(200);
    expect([pausedAt > 0, await timeOf()]).toEqual([true, pausedAt]);
    await tap(page, "KeyP");
    await hears(page, 500);
    expect(await timeOf()).toBeGreaterThan(pausedAt);
    await frames(page, 300);
    await tap(page, "KeyT");
    await hears(page, 1500);
    await expect
      .poll(() => page.evaluate(() => window.streams.map(({ src }) => !!src)), PATIENTLY)
      .toEqual([false, true]);
  });

  it("plays at the pitch that is asked for, until muted or paused", async () => {
    const page = await startTwin();
    await page.keyboard.down("KeyU");
    await hears(page, 250);
    await page.keyboard.up("KeyU");
    for (const key of ["KeyM", "KeyP"]) {
      await tap(page, "KeyR");
      await hears(page, 2000);
      await tap(page, key);
      await expect.poll(() => levelAt(page, 2000), { timeout: 30_000 }).toBeLessThan(0.001);
      await tap(page, key);
    }
  });

  it("has a volume for each", async () => {
    const page = await startTwin();
    await tap(page, "KeyT");
    // Once it has faded in, the analyser gives this wave 0.16.
    const level = () => frames(page).then(() => levelAt(page, 500));
    await expect.poll(level, PATIENTLY).toBeGreaterThan(0.14);
    await click(page, "Pause", "Settings");
    await page.getByRole("slider", { name: "Effects" }).fill("0");
    await page.getByRole("slider", { name: "Music" }).fill("50");
    await click(page, "Back", "Resume");
    await frames(page, 300);
    await tap(page, "KeyR");
    await expect.poll(level, PATIENTLY).toBeCloseTo(0.08, 2);
    await hears(page, 500);
    // A fade passes through that level too, but does not stay there.
    await page.waitForTimeout(300);
    expect(await level()).toBeLessThan(0.1);
  });

  it("names a track that is missing, and plays on", async () => {
    const page = await startTwin();
    await tap(page, "KeyT");
    await hears(page, 500);
    await tap(page, "KeyT", "KeyT");
    const notices = () => frames(page).then(() => page.locator(".cosmic-notices").innerText());
    await expect.poll(notices, PATIENTLY).toContain("Cannot play missing.wav");
    expect(errors.splice(0).join()).toContain("404");
  });
});
