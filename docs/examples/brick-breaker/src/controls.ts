import { axis, button, pointer } from "@cosmic/core";

export const controls = {
  steer: axis({
    negative: { label: "Left", keys: ["ArrowLeft", "KeyA"], pad: ["Left"], touch: false },
    positive: { label: "Right", keys: ["ArrowRight", "KeyD"], pad: ["Right"], touch: false },
    stick: "x",
  }),
  aim: pointer(),
  launch: button({ label: "Launch", keys: ["Space"], pad: ["A"], click: true, touch: false }),
};
