import { axis, button } from "@cosmic/core";

export const controls = {
  turn: axis({
    negative: { label: "Left", keys: ["ArrowLeft", "KeyA"], pad: ["Left"] },
    positive: { label: "Right", keys: ["ArrowRight", "KeyD"], pad: ["Right"] },
    stick: "x",
  }),
  boost: button({ label: "Boost", keys: ["ArrowUp", "KeyW", "Space"], pad: ["A"] }),
};
