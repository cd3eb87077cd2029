import { expect, test, vi } from "vitest";
import { lan } from "./lan.ts";

test("a quick match offers bots only after a wait, and sends one too many to another room", async () => {
  const { join, wait } = lan();
  const findAnother = vi.fn();
  const ada = await join({ autoStart: true, findAnother });
  expect([ada.menus.current.title, ada.item("link"), ada.item("fill")]).toEqual([
    "Quick match",
    undefined,
    undefined,
  ]);
  wait(10);
  await ada.press("fill");
  wait(3.5);
  expect(ada.world.seats.map(({ type }) => type)).toEqual(["person", "bot"]);
  expect(findAnother).not.toHaveBeenCalled();

  const bo = await join({ autoStart: true, findAnother });
  expect([bo.state, findAnother.mock.calls.length]).toEqual(["title", 1]);
});
