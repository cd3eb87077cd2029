import {
  bounded,
  box,
  button,
  choice,
  defineGame,
  Flyer,
  hotspot,
  Modal,
  music,
  place,
  soundFile,
  stick,
  synth,
  trigger,
} from "@cosmic/core";

const controls = {
  move: stick({ label: "Move" }),
  aim: stick({ label: "Aim", side: "right" }),
  boost: trigger({ label: "Boost", pad: ["RT"] }),
  shop: button({ keys: ["KeyS"], touch: false }),
  ring: button({ keys: ["KeyR"], touch: false }),
  hum: button({ keys: ["KeyU"], touch: false }),
  track: button({ keys: ["KeyT"], touch: false }),
  pick: choice(),
};

const bell = soundFile("1000.wav");
const hum = synth([{ wave: "sine", pitch: 1000, seconds: 1 }], { loop: true });
const tracks = [
  undefined,
  music("500.wav", { fade: 0.1 }),
  music("1500.wav", { fade: 2 }),
  music("missing.wav"),
];

/** Notes what its player does. */
class Pilot extends Flyer {
  walk = { x: 0, y: 0 };
  aim = { x: 0, y: 0 };
  boost = 0;
  picks = "";
  track = 0;

  tick(step) {
    const { held, pressed } = step.input(controls);
    Object.assign(this, { walk: { ...held.move }, aim: { ...held.aim }, boost: held.boost });
    if (pressed.shop) step.add(new Shop());
    if (pressed.ring) step.play(bell, undefined, { pitch: 2 });
    if (held.hum) step.play(hum, undefined, { pitch: 0.25 });
    if (pressed.track) this.track++;
  }
}

class Shop extends Modal {
  choices() {
    return ["left", "right"].map((id) => ({ id, label: id }));
  }

  choose(id, step) {
    step.first(Pilot).picks += `${id} `;
    step.remove(this);
  }

  draw(view) {
    return this.choices().map(({ id }, at) => {
      const card = box(100, 100, { fill: view.focus === id ? "gold" : "gray" });
      return place(hotspot(id, card), { x: 100 + 200 * at, y: 150 });
    });
  }
}

/** A game of two sticks, with a shop and music. Its sound files are named for their pitches. */
export const twin = defineGame({
  name: "twin",
  space: bounded(400, 300),
  kinds: { Pilot, Shop },
  controls,
  assets: [bell],
  music: (world) => tracks[world.first(Pilot).track],
  start: (step) => void step.add(new Pilot()),
});
