import { expect, it } from "vitest";
import { isStillPlaying } from "../../src/session/playing-keys.ts";
import { mine, openTab } from "./support.ts";

/** A game that has just ended, in which Space is bound to nothing. */
async function endedWith(menu) {
  const tab = await openTab(undefined, {}, { ...mine, menu: { ...mine.menu, ...menu } });
  tab.devices.bindings.rebindings = [{ slot: "keys 0 dig", codes: ["KeyK"] }];
  await tab.press("start");
  tab.tap("KeyQ");
  const tapTwiceASecond = () => {
    tab.wait(0.5);
    return isStillPlaying(tab.session, "keys", "Space");
  };
  return { tab, tapTwiceASecond };
}

it("Space does nothing at an ending until the player has stopped tapping it", async () => {
  const { tab, tapTwiceASecond } = await endedWith({});
  expect(Array.from({ length: 12 }, tapTwiceASecond)).not.toContain(false);
  tab.wait(2);
  expect(tapTwiceASecond()).toBe(false);
});

it("Space never restarts a game that it pauses", async () => {
  const { tab, tapTwiceASecond } = await endedWith({ pauseKeys: ["Space"] });
  tab.wait(3);
  expect(tapTwiceASecond()).toBe(true);
});
