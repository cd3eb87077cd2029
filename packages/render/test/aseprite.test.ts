import { atlas, bitmapFont, sliceOf } from "@cosmic/render";
import { describe, expect, it } from "vitest";

const entry = (at) => ({ frame: { x: 8 * at, y: 0, w: 8, h: 8 }, duration: 100 });
const numbered = (stem, numbers, end = ".aseprite") => numbers.map((n) => `${stem}${n}${end}`);

/** An export with frames of these names, and tags such as `"run 2 3"`. */
function sheet(names, tags, slices = []) {
  const frameTags = tags.map((tag) => {
    const [name, from, to] = tag.split(" ");
    return { name, from: Number(from), to: Number(to) };
  });
  const frames = names.map((filename, at) => ({ filename, ...entry(at) }));
  return atlas("a.png", { frames, meta: { frameTags, slices } });
}

const clipsOf = (names, ...tags) =>
  Object.fromEntries(
    Object.entries(sheet(names, tags).clips).map(([name, { frames }]) => [name, frames]),
  );

describe("Aseprite's tags count the source file's frames", () => {
  const hero = (...numbers) => numbered("hero ", numbers);
  const bat = (...numbers) => numbered("bat ", numbers);
  const TAGS = ["idle 0 1", "run 2 4", "jump 5 6"];

  it.each([
    ["an empty frame before", hero(0, 2, 3, 4, 5), ["run 2 3"], { run: [1, 2] }],
    ["empty frames within and after", hero(0, 2, 3), ["a 0 2", "b 3 5"], { a: [0, 1], b: [2] }],
    ["an empty first frame", hero(1, 2, 3, 4), ["run 2 3"], { run: [1, 2] }],
    ["a tag that starts empty", hero(1, 2, 3), ["a 0 1", "b 2 3"], { a: [0], b: [1, 2] }],
    ["numbers from 1", hero(1, 2, 3), ["a 0 1", "b 2 2"], { a: [0, 1], b: [2] }],
    ["padded numbers from 1", numbered("h_00", [1, 2, 3], ""), ["a 1 1"], { a: [1] }],
    ["one tag", numbered("hero #run ", [0, 1, 2]), TAGS, { run: [0, 1, 2] }],
    ["the first tag", numbered("hero #idle ", [0, 1]), [...TAGS, "all 0 6"], { idle: [0, 1] }],
    ["one tag that the names leave out", hero(0, 1), ["run 2 3"], { run: [0, 1] }],
    ["a tag of one frame", ["hero #hit2.aseprite"], ["a 0 2", "hit2 3 3"], { hit2: [0] }],
    [
      "split tags that overlap",
      [...numbered("h #a ", [0, 1]), ...numbered("h #b ", [0, 1])],
      ["a 1 2", "b 2 3"],
      { a: [0, 1], b: [1, 3] },
    ],
    ["{tag}{tagframe}", ["a0", "a1", "b0", "b2"], ["a 0 1", "b 2 4"], { a: [0, 1], b: [2, 3] }],
    ["{tag}{frame}", ["a0", "a1", "b3", "b4"], ["a 0 1", "b 2 4"], { a: [0, 1], b: [2, 3] }],
    ["names of one's own", ["x0", "x1", "y0"], ["a 0 1", "b 2 2"], { a: [0, 1], b: [2] }],
    ["names with no numbers", ["x", "y", "z"], ["a 1 2"], { a: [1, 2] }],
    ["a file named like its tag", numbered("run ", [0, 1, 2]), ["run 1 2"], { run: [1, 2] }],
  ])("with %s", (_, names, tags, clips) => {
    expect(clipsOf(names, ...tags)).toEqual(clips);
  });

  it("with two files on a sheet", () => {
    const both = [...hero(0, 1, 2, 3), ...bat(0, 1)];
    expect(clipsOf(both, "run 0 3", "fly 0 1")).toMatchObject({ run: [0, 1, 2, 3], fly: [4, 5] });
    expect(clipsOf(both, "bat-fly 0 1")).toMatchObject({ "bat-fly": [4, 5] });
    expect(clipsOf(both, "idle 0 1", "idle 0 0")).toEqual({ "hero/idle": [0, 1], "bat/idle": [4] });
  });

  it.each(["rock.png", "rock.aseprite"])("with the still picture %s among them", (rock) => {
    expect(
      clipsOf([rock, ...hero(0, 1, 2, 3), ...bat(0, 1)], "idle 0 1", "run 2 3", "fly 0 1"),
    ).toMatchObject({ idle: [1, 2], run: [3, 4], fly: [5, 6] });
    expect(clipsOf([...hero(0, 1, 2), rock], "attack 0 2", "windup 0 1")).toMatchObject({
      attack: [0, 1, 2],
      windup: [0, 1],
    });
  });

  it("with tags that name the other file", () => {
    const both = [...hero(0, 1), ...bat(0, 1)];
    for (const [first, second] of [
      ["hero-bat", "bat-fly"],
      ["swing-bat", "bite-hero"],
      ["run-hero", "fly-bat"],
    ]) {
      expect(clipsOf(both, `${first} 0 1`, `${second} 0 1`)).toMatchObject({
        [first]: [0, 1],
        [second]: [2, 3],
      });
    }
  });

  it("with a layer that is empty at the end", () => {
    const layers = [...numbered("h (body) ", [0, 1, 2]), ...numbered("h (hat) ", [0, 1])];
    expect(clipsOf(layers, "a 1 2")).toEqual({ "h (body)/a": [1, 2], "h (hat)/a": [4] });
  });

  it("with split layers", () => {
    const layers = [...numbered("h (body) ", [0, 1, 2]), ...numbered("h (hat) ", [0, 2])];
    expect(clipsOf(layers, "a 1 2")).toEqual({ "h (body)/a": [1, 2], "h (hat)/a": [4] });
  });

  it.each([
    [hero(0, 1), TAGS, /expected 0 to 1, found 4.*"All frames".*"Ignore Empty" off/],
    [hero(1, 2, 3), ["a 0 1"], /numbered from 1.*"Item Filename"/],
    [[...hero(0, 1), ...bat(0, 1)], ["fly 0 1"], /which file the tag "fly".*\{title\}-\{tag\}/],
    [
      [...hero(0, 1, 2, 3), ...bat(0, 1, 2)],
      ["attack 0 3", "windup 0 1"],
      /which file the tag "windup"/,
    ],
    [hero(0, 1, 0, 1), ["walk 0 1", "fly 0 1"], /same name.*each file a name of its own/],
  ])("or the setting to change is named, for %j", (names, tags, message) => {
    expect(() => sheet(names, tags)).toThrow(message);
  });

  it("and so do the keys of slices", () => {
    const key = (frame, w) => ({ frame, bounds: { x: 0, y: 0, w, h: 1 } });
    const slices = [{ name: "box", keys: [key(1, 2), key(3, 5)] }];
    const gapped = sheet(hero(0, 2, 3), [], slices);
    expect([0, 1, 2].map((at) => sliceOf(gapped, "box", at)?.width)).toEqual([undefined, 2, 5]);
    expect(() => sheet([...hero(0, 1), ...bat(0)], [], slices)).toThrow("its own sheet");
  });
});

it("keeps the order of the file's text, whatever the frames are called", () => {
  const frames = ["idle", "10", "2"].map((name, at) => `"${name}": ${JSON.stringify(entry(at))}`);
  expect(atlas("a.png", `{"frames": {${frames}}}`).names).toEqual({ idle: 0, 10: 1, 2: 2 });
  const parsed = JSON.parse(`{"frames": {${frames}}}`);
  const meta = { frameTags: [{ name: "a", from: 0, to: 1 }] };
  expect(() => atlas("a.png", { ...parsed, meta })).toThrow("choose Array");
  const padded = { frames: { "09": entry(0), 10: entry(1) } };
  expect(atlas("a.png", padded).names).toEqual({ "09": 0, 10: 1 });
});

it.each([
  "common lineHeight=8\ndistanceField fieldType=msdf distanceRange=4",
  '<font><common lineHeight="8"/><distanceField fieldType="msdf" distanceRange="4"/></font>',
  { common: { lineHeight: 8 }, distanceField: { fieldType: "msdf" } },
  { atlas: { type: "msdf" }, glyphs: [] },
])("refuses the distance-field font %j", (data) => {
  expect(() => bitmapFont("f.png", data)).toThrow("it is a distance-field font (msdf)");
});
