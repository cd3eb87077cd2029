import { axis, button } from "@cosmic/core";

export const controls = {
  run: axis({
    negative: { label: "Run left", keys: ["ArrowLeft", "KeyA"], pad: ["Left"], touch: "◀" },
    positive: { label: "Run right", keys: ["ArrowRight", "KeyD"], pad: ["Right"], touch: "▶" },
    stick: "x",
  }),
  down: button({
    label: "Slam, drop or talk",
    keys: ["ArrowDown", "KeyS", "KeyX"],
    pad: ["Down", "X", "B"],
    touch: "▼",
  }),
  jump: button({
    label: "Jump",
    keys: ["Space", "ArrowUp", "KeyW", "KeyZ"],
    pad: ["A"],
    touch: "Jump",
  }),
};
