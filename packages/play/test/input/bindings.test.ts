import { button } from "@cosmic/core";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { sitAt } from "./table.ts";

const controls = {
  fire: button({ label: "Fire", keys: ["Space"], keysByPlayer: [["KeyF"], ["KeyJ"]], pad: ["A"] }),
  thrust: button({ label: "Thrust", keys: ["ArrowUp", "KeyW"], pad: ["X"] }),
  jump: button({ label: "Jump", keys: ["KeyS"], when: { mode: "arcade" } }),
  shield: button({ label: "Shield", keys: ["KeyS"], when: { mode: ["team", "classic"] } }),
  taunt: button({ label: "Taunt" }),
};
const setup = v.object({ mode: v.optional(v.string(), "classic") });

function rebind(slot, code, people = 1) {
  const table = sitAt(controls, { setup, players: people });
  return table.devices.bindings.rebind(table.world, people, slot, code);
}

const changesOf = ({ changes }) =>
  Object.fromEntries(changes.map(({ slot, codes }) => [slot, codes]));

describe("rebinding", () => {
  it("lists the actions of this mode", () => {
    const { devices, world } = sitAt(controls, { setup });
    const keys = devices.bindings.list(world, 1).filter(({ device }) => device === "keys");
    expect(keys.map(({ label }) => label)).toEqual(["Fire", "Thrust", "Shield", "Taunt"]);
  });

  it.each([
    ["keys 0 fire", "KeyP", "pauses"],
    ["keys 0 fire", "Escape", "pauses"],
    ["pad 0 fire", "Start", "pauses"],
    ["keys 0 fire", "MetaLeft", "unusable"],
    ["keys 0 fire", "CapsLock", "unusable"],
    ["keys 0 fire", "", "unusable"],
  ])("refuses to give %s the code %j", (slot, code, type) => {
    expect(rebind(slot, code)).toEqual({ type });
  });

  it("resets only this mode's slots, and those that would then clash with them", () => {
    const { devices, world } = sitAt(controls, { setup });
    const slots = () =>
      devices.bindings.slotsToReset(world, 1).filter((slot) => /^keys/.test(slot));
    expect(slots()).toEqual(["fire", "thrust", "shield", "taunt"].map((id) => `keys 0 ${id}`));
    devices.bindings.rebindings = [{ slot: "keys 0 jump", codes: ["Space"] }];
    expect(slots()).toContain("keys 0 jump");
  });

  it("takes a key from the action that had it, and says which", () => {
    const result = rebind("keys 0 fire", "KeyW");
    expect(changesOf(result)).toEqual({ "keys 0 fire": ["KeyW"], "keys 0 thrust": ["ArrowUp"] });
    expect(result.rivals).toMatchObject([{ label: "Thrust", codes: ["ArrowUp"] }]);
  });

  it("exchanges keys with an action that would have none, in any mode", () => {
    expect(changesOf(rebind("keys 0 fire", "KeyS"))).toEqual({
      "keys 0 fire": ["KeyS"],
      "keys 0 jump": ["Space"],
      "keys 0 shield": ["Space"],
    });
    expect(changesOf(rebind("pad 0 fire", "X"))).toEqual({
      "pad 0 fire": ["X"],
      "pad 0 thrust": ["A"],
    });
  });

  it("refuses if there is nothing to exchange, or the exchange would clash in another mode", () => {
    expect(rebind("keys 0 taunt", "Space")).toEqual({ type: "taken", by: "Fire" });
    expect(rebind("keys 0 shield", "Space")).toEqual({ type: "taken", by: "Fire" });
  });

  it("lets actions that never meet share a key", () => {
    expect(changesOf(rebind("keys 0 shield", "KeyS"))).toEqual({ "keys 0 shield": ["KeyS"] });
  });

  it("shares the keyboard among people, but not their gamepads", () => {
    expect(changesOf(rebind("keys 1 fire", "KeyJ", 2))).toEqual({
      "keys 1 fire": ["KeyJ"],
      "keys 2 fire": ["KeyF"],
    });
    expect(changesOf(rebind("pad 1 fire", "A", 2))).toEqual({ "pad 1 fire": ["A"] });
  });

  it("takes effect in the game that is being played", () => {
    const { devices, tap, trace } = sitAt(controls, { setup });
    devices.bindings.rebindings = [{ slot: "keys 0 fire", codes: ["KeyK"] }];
    expect(["Space", "KeyK"].map((code) => tap(code) ?? trace("fire"))).toEqual([".", "P"]);
  });
});
