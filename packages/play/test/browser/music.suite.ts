import { click, describeInBrowser } from "@cosmic/browser-testing";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { errors, frames, open, PATIENTLY, tap } from "./stage.ts";

/** Puts an analyser in place of the loudspeakers, and notes what is played. */
function listenIn() {
  window.streams = [];
  window.starts = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when, offset) {
    window.starts.push(offset);
    start.call(this, when, offset);
  };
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

/** Puts a tape of two seconds in place of the loudspeakers. */
function recordOffline() {
  window.AudioContext = class extends OfflineAudioContext {
    constructor() {
      super(1, 16_000, 8000);
      window.record = async () => [...(await this.startRendering()).getChannelData(0)];
    }

    get state() {
      return "running";
    }
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...when) {
    start.apply(this, when);
    window.hasStarted = true;
  };
}

/** A sine wave, as a WAV file. */
function wav(hertz: number, seconds: number) {
  const length = seconds * 8000;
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

async function startTwin({ prepare = listenIn, seconds = 60, music = {} } = {}) {
  const page = await open(`game=twin&music=${JSON.stringify(music)}`, { prepare });
  await page.route(/\d+\.wav$/, (route) =>
    route.fulfill({ body: wav(Number(/(\d+)\.wav$/.exec(route.request().url())[1]), seconds) }),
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
    await tap(page, "KeyT");
    await hears(page, 500);
    await tap(page, "KeyP");
    await hears(page);
    await tap(page, "KeyP");
    await hears(page, 500);
    const [first, second] = await page.evaluate(() => window.starts);
    expect([first, second > 0]).toEqual([0, true]);
    await frames(page, 300);
    await tap(page, "KeyT");
    await hears(page, 1500);
    await tap(page, "KeyT", "KeyT");
    await expect
      .poll(() => page.evaluate(() => window.streams.map(({ src }) => !!src)), PATIENTLY)
      .toEqual([false]);
    errors.splice(0);
  });

  // A file lasts 2,000 samples, and a cycle of its wave 16. So 0.126 s leaves 62 cycles to loop.
  it.each([
    [undefined, 0],
    ["250.wav", 2000],
    [0.126, 0],
  ])("loops sample for sample, after the intro %s", async (intro, samplesAt250) => {
    const music = { fade: 0, intro };
    const page = await startTwin({ prepare: recordOffline, seconds: 0.25, music });
    await tap(page, "KeyT");
    await page.waitForFunction(() => window.hasStarted, null, { polling: 20 });
    const tape = await page.evaluate(() => window.record());
    const errorAt = (level, at) => {
      const hertz = at < samplesAt250 ? 250 : 500;
      return Math.abs(level - (100 / 128) * Math.sin((2 * Math.PI * hertz * at) / 8000));
    };
    expect(Math.max(...tape.map(errorAt))).toBeLessThan(0.02);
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
    await expect.poll(notices, PATIENTLY).toContain("Cannot load missing.wav");
    expect(errors.splice(0).join()).toContain("404");
  });
});
