import { button, click, describeInBrowser, reload } from "@cosmic/browser-testing";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { errors, frames, open, PATIENTLY, tap } from "./stage.ts";

/** Taps what goes to the loudspeakers, and notes the loudest that each ear has heard. */
function listenIn() {
  window.peaks = [0, 0];
  window.AudioContext = class extends AudioContext {
    #ears = this.createScriptProcessor(1024);

    constructor() {
      super();
      window.audio = this;
      this.#ears.connect(super.destination);
      this.#ears.onaudioprocess = ({ inputBuffer }) => {
        window.now = [0, 1].map((ear) => Math.max(...inputBuffer.getChannelData(ear)));
        window.peaks = window.peaks.map((peak, ear) => Math.max(peak, window.now[ear]));
      };
    }

    get destination() {
      return this.#ears;
    }
  };
}

const stateOf = (page: Page) => page.evaluate(() => window.audio?.state);
const loudness = (page: Page) => page.evaluate(() => Math.max(...(window.now ?? [0])));

/** Fires until it is heard, and gives each ear's share. */
async function hearShot(page: Page) {
  await expect.poll(() => stateOf(page), PATIENTLY).toBe("running");
  await tap(page, "Space");
  await expect
    .poll(() => page.evaluate(() => Math.max(...window.peaks)), PATIENTLY)
    .toBeGreaterThan(0.05);
  return page.evaluate(() => window.peaks);
}

/** Half a second of a loud square wave, as a WAV file. */
function wav() {
  const samples = Buffer.from(Array.from({ length: 4000 }, (_, at) => (at % 20 < 10 ? 40 : 215)));
  const header = Buffer.from("RIFF....WAVEfmt ....................data....", "latin1");
  const words = { 4: 4036, 16: 16, 20: 0x10001, 24: 8000, 28: 8000, 32: 0x80001, 40: 4000 };
  for (const [offset, word] of Object.entries(words)) header.writeUInt32LE(word, Number(offset));
  return Buffer.concat([header, samples]);
}

describeInBrowser("the host's sound and assets", () => {
  it("starts on the first gesture, pans, and starts again after an interruption", async () => {
    const page = await open("", { prepare: listenIn });
    expect(await stateOf(page)).toBeUndefined();
    await frames(page);
    await click(page, "Start");
    const [left, right] = await hearShot(page);
    expect(left).toBeGreaterThan(2 * right);
    await page.evaluate(() => window.audio.suspend());
    await tap(page, "KeyD");
    await expect.poll(() => stateOf(page), PATIENTLY).toBe("running");
    await page.evaluate(() => window.cosmic.unmount());
    await expect.poll(() => stateOf(page), PATIENTLY).toBe("closed");
  });

  it("holds a loop until it is let go, paused or muted, and remembers the mute", async () => {
    const page = await open("", { prepare: listenIn });
    const soon = () => expect.poll(() => frames(page).then(() => loudness(page)), PATIENTLY);
    await click(page, "Start");
    for (const stop of [
      () => page.keyboard.up("KeyW"),
      () => tap(page, "KeyP"),
      () => tap(page, "KeyM"),
    ]) {
      if (await button(page, "Resume").count()) await click(page, "Resume");
      await page.keyboard.down("KeyW");
      await soon().toBeGreaterThan(0.01);
      await stop();
      await soon().toBe(0);
    }
    await reload(page);
    expect(await button(page, "Mute").getAttribute("aria-pressed")).toBe("true");
  });

  it("shows progress, names a file that fails, and then loads pictures and sounds", async () => {
    const page = await open("game=assets", { prepare: listenIn });
    expect(await page.getByRole("alert").innerText()).toBe(
      "Cannot load shot.wav: the server answered 404",
    );
    expect(errors.splice(0).join()).toContain("shot.wav");

    const asked = new Promise((resolve) => page.route("**/shot.wav", resolve));
    await click(page, "Try again");
    await expect
      .poll(() => page.getByRole("progressbar").evaluate((bar) => bar.position), PATIENTLY)
      .toBe(0.5);
    await (await asked).fulfill({ body: wav() });
    await click(page, "Start");
    await hearShot(page);
    const middle = (canvas) => [...canvas.getContext("2d").getImageData(400, 250, 1, 1).data];
    expect(await page.locator("canvas").evaluate(middle)).toEqual([255, 0, 255, 255]);
  });
});
