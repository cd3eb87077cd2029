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
  talk: button({ keys: ["KeyN"], touch: false }),
  pick: choice(),
};

const bell = soundFile("1000.wav");
const hum = synth([{ wave: "sine", pitch: 1000, seconds: 1 }], { loop: true });
const options = JSON.parse(new URLSearchParams(location.search).get("music") ?? "{}");
const tracks = [
  undefined,
  music("500.wav", { fade: 0.1, ...options }),
  music("1500.wav", { fade: 2, stream: true }),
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
    if (pressed.talk) step.add(new Talk());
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

/** Says a line, and then asks for a name. */
class Talk extends Modal {
  isAsking = false;

  choicePrompt() {
    return this.isAsking ? "Your name?" : "Mara: <b>Hello</b>.";
  }

  choices() {
    const entry = { id: "name", label: "Type", entry: { maxLength: 5, initial: "Wren" } };
    const next = { id: "next", label: "Next", role: "next" };
    return [this.isAsking ? entry : next, { id: "leave", label: "Leave", role: "back" }];
  }

  choose(id, step, _player, text) {
    step.first(Pilot).picks += `${text || id} `;
    if (id === "next") this.isAsking = true;
    else step.remove(this);
  }

  draw() {
    return this.isAsking && place(hotspot("name", box(400, 300)), { x: 200, y: 150 });
  }
}

/** A game of two sticks, with a shop and music. Its sound files are named for their pitches. */
export const twin = defineGame({
  name: "twin",
  space: bounded(400, 300),
  kinds: { Pilot, Shop, Talk },
  controls,
  assets: [bell],
  music: (world) => tracks[world.first(Pilot).track],
  start: (step) => void step.add(new Pilot()),
});
