import { hashData } from "@cosmic/state/internal";
import { expect, test } from "vitest";

test("data that differs in any way has another hash", () => {
  const values = [
    null,
    true,
    false,
    0,
    -0,
    1,
    1 + 2 ** -52,
    "",
    "1",
    [],
    {},
    [[]],
    ["ab"],
    ["a", "b"],
    { a: "b" },
    [1, 2],
    [2, 1],
    [[1], 2],
    [1, [2]],
  ];
  const hashes = values.map(hashData);
  expect(new Set(hashes).size).toBe(values.length);
  for (const hash of hashes) expect(hash).toMatch(/^[0-9a-f]{16}$/);
});

test("near neighbours do not collide", () => {
  const hashes = new Set();
  for (let x = 0; x < 200; x++) for (let y = 0; y < 200; y++) hashes.add(hashData([x, -y]));
  expect(hashes.size).toBe(40_000);
});

test("the order of an object's keys makes no difference", () => {
  expect(hashData([{ a: 1, b: 2 }])).toBe(hashData([{ b: 2, a: 1 }]));
});
