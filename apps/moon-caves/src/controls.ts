import { axis, button, choice } from "@cosmic/core";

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
  // Most terminals cannot tell that a key is being held until it is too late for a jump.
  leap: button({ label: "Full jump, at a tap", keys: ["KeyC", "KeyE"], touch: false }),
  pick: choice(),
};
