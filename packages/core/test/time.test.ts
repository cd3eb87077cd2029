import { ease, Timer, Tween } from "@cosmic/core";
import { expect, test } from "vitest";

const ringing = (timer, dt, steps) =>
  Array.from({ length: steps }, (_, step) => step + 1).filter(() => timer.rings(dt));

test.each([20, 30, 60, 144])("at %d steps a second, a 3 s timer rings once, on time", (rate) => {
  expect(ringing(new Timer(3), 1 / rate, 10 * rate)).toEqual([3 * rate]);
});

test("a repeating timer does not drift", () => {
  expect(ringing(new Timer(0.025, { repeats: true }), 1 / 60, 6000)).toHaveLength(4000);
});

test("a stopped timer waits to be restarted", () => {
  const timer = new Timer(2, { running: false });
  expect(ringing(timer, 1, 5)).toEqual([]);
  timer.restart(4);
  timer.rings(1);
  expect(timer.progress).toBe(0.25);
  expect(ringing(timer, 1, 5)).toEqual([3]);
});

test.each(["linear", "in", "out", "inOut", "back", "bounce"])(
  "%s goes from 0 to 1 with no jump",
  (easing) => {
    expect([-1, 0, 1, 2].map((t) => ease(easing, t))).toEqual([0, 0, 1, 1]);
    for (let t = 0; t < 1; t += 0.001)
      expect(Math.abs(ease(easing, t + 0.001) - ease(easing, t))).toBeLessThan(0.006);
  },
);

test("a tween can be sent elsewhere in mid-flight, and lands exactly", () => {
  const tween = new Tween(10).to(20, 2, "linear");
  expect([tween.advance(1), tween.value]).toEqual([false, 15]);
  tween.to(0.1, 1);
  expect(tween.value).toBe(15);
  expect([tween.advance(1), tween.value, tween.done, tween.advance(1)]).toEqual([
    true,
    0.1,
    true,
    false,
  ]);
});
