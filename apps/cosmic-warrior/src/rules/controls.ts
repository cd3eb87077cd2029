import { button } from "@cosmic/core";

/** The course's four flags. */
export const controls = {
  left: button({
    label: "Turn left",
    keys: ["ArrowLeft", "KeyA"],
    keysByPlayer: [["KeyA"], ["ArrowLeft"]],
    pad: ["Left"],
    touch: "◀",
  }),
  right: button({
    label: "Turn right",
    keys: ["ArrowRight", "KeyD"],
    keysByPlayer: [["KeyD"], ["ArrowRight"]],
    pad: ["Right"],
    touch: "▶",
  }),
  thrust: button({
    label: "Thrust",
    keys: ["ArrowUp", "KeyW"],
    keysByPlayer: [["KeyW"], ["ArrowUp"]],
    pad: ["B", "Up", "RT"],
    touch: "▲",
  }),
  fire: button({
    label: "Fire",
    keys: ["Space"],
    keysByPlayer: [["Space"], ["Enter"]],
    pad: ["A"],
    touch: "●",
  }),
};
