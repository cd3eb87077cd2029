import { axis, button } from "@cosmic/core";

export const controls = {
  run: axis({
    negative: { label: "Left", keys: ["ArrowLeft", "KeyA"], pad: ["Left"] },
    positive: { label: "Right", keys: ["ArrowRight", "KeyD"], pad: ["Right"] },
    stick: "x",
  }),
  jump: button({ label: "Jump", keys: ["Space", "ArrowUp", "KeyW"], pad: ["A"] }),
  drop: button({ label: "Duck or drop", keys: ["ArrowDown", "KeyS"], pad: ["Down"] }),
};
