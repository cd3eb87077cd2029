import { axis } from "@cosmic/core";

export const controls = {
  across: axis({
    negative: { label: "Left", keys: ["ArrowLeft", "KeyA"], pad: ["Left"], touch: "◀" },
    positive: { label: "Right", keys: ["ArrowRight", "KeyD"], pad: ["Right"], touch: "▶" },
    stick: "x",
  }),
  down: axis({
    negative: { label: "Up", keys: ["ArrowUp", "KeyW"], pad: ["Up"], touch: "▲" },
    positive: { label: "Down", keys: ["ArrowDown", "KeyS"], pad: ["Down"], touch: "▼" },
    stick: "y",
  }),
};
