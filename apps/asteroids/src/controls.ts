import { axis, button } from "@cosmic/core";

export const controls = {
  turn: axis({
    negative: { label: "Turn left", keys: ["ArrowLeft", "KeyA"], pad: ["Left"], touch: "◀" },
    positive: { label: "Turn right", keys: ["ArrowRight", "KeyD"], pad: ["Right"], touch: "▶" },
    stick: "x",
  }),
  thrust: button({
    label: "Thrust",
    keys: ["ArrowUp", "KeyW"],
    pad: ["Up", "RT", "X"],
    touch: "▲",
  }),
  fire: button({ label: "Fire", keys: ["Space"], pad: ["A", "RB"] }),
  // Most terminals cannot report Shift alone, and five taps of it upset Windows.
  jump: button({
    label: "Hyperspace",
    keys: ["ShiftLeft", "ShiftRight", "ArrowDown", "KeyS"],
    pad: ["B", "LB"],
    touch: "Jump",
    when: { mode: "arcade" },
  }),
};
