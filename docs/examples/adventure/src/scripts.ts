import { Body, Camera, type Census, type Drawing, place, type Step } from "@cosmic/core";
import {
  act,
  askText,
  branch,
  fade,
  over,
  type Script,
  say,
  together,
  wait,
  walk,
} from "@cosmic/story";
import { Room, spot } from "@cosmic/story/tiles";
import { icon } from "./art.ts";
import { Hero } from "./hero.ts";
import { King } from "./king.ts";
import { sounds } from "./sounds.ts";
import { heroOf, inkOf, Talk } from "./talk.ts";
import { Villager } from "./villagers.ts";

export class Bell extends Body {
  override draw(): Drawing {
    return place(icon("bell", { anchor: { x: 0.5, y: 0 } }), { y: -6, layer: 1 });
  }
}

const villager = (name: string) => (census: Census) =>
  census.every(Villager).find((each) => each.name === name);

/** Words with the hero's name in place of the star. */
const naming = (words: string) => (census: Census) => words.replace("*", () => heroOf(census).name);

const face = (angle: number) => act((step) => Object.assign(heroOf(step), { facing: angle }));
const errand = (words: string) => act((step) => inkOf(step).set("errand", words));
const endedWith = (ending: string) => (census: Census) => inkOf(census).get("ending") === ending;

function christen(step: Step, typed: string): void {
  const hero = heroOf(step);
  // Brackets would be taken for tags.
  hero.name = typed.replace(/[<>]/g, "").trim() || hero.name;
  inkOf(step).set("hero", hero.name);
}

function quake(step: Step): void {
  step.play(sounds.rumble);
  step.first(Camera)?.shake(4, 0.8);
}

const ring: Script = [
  act((step, scene) => scene.isSkipping || step.play(sounds.bell)),
  over(1.2, (step, share) => {
    for (const bell of step.every(Bell))
      bell.angle = 60 * (Math.abs(4 * share - 2) - 1) * share * (1 - share) * 4;
  }),
];

/** Those that are named after a room play when the hero first comes to it. */
export const scripts = {
  home: [
    fade("out", 0),
    say("", "Every hour, day and night, the bell of Fernhollow rings. This morning it does not."),
    fade("in", 1),
    together(walk(villager("Gran"), spot("rug"), 30), [wait(0.4), walk(Hero, spot("bedside"), 30)]),
    askText(
      "Gran",
      "Up you get, er... Which grandchild are you?",
      { maxLength: 10, initial: "Wren" },
      christen,
    ),
    say("Gran", naming("*! Of course. It is nearly noon, and nobody heard the bell.")),
    act((step) => {
      heroOf(step).gain("crook");
      heroOf(step).gain("map");
      step.play(sounds.found);
    }),
    say(
      "Gran",
      "Take your <crook> <gold>crook</gold> and your <map> <gold>map</gold>, and see what is wrong. And we are three sheep short.",
    ),
    say("Gran", "If you forget what you went out for, look in your <gold>bag</gold>. I always do."),
    errand("Go out, and see why the bell is silent."),
  ],
  village: [
    together(
      [walk(Hero, { x: 88, y: 120 }), walk(Hero, { x: 200, y: 120 })],
      [wait(0.8), say("Odo", "Gone! Gone! Ruin and calamity!")],
    ),
    walk(villager("Odo"), { x: 224, y: 120 }),
    say(
      "Odo",
      naming(
        "*! The bell has been <gold>stolen</gold>! There is only a hole, and a great deal of soil.",
      ),
    ),
    act(quake),
    wait(1),
    say("Odo", "Was that... a snore? From under the hill?"),
    say(
      "Odo",
      "Someone brave must go down there. I choose you. Ask <gold>Bram</gold>, by the south house, for a lantern.",
    ),
    walk(villager("Odo"), spot("Odo")),
    errand("Ask Bram, by the south house, for a lantern."),
  ],
  cave: [
    say("", "It is very dark. Far off, something snores, and nearer, something flaps."),
    errand("Light all four torches under the hill."),
  ],
  pantry: [
    say(
      "Grub",
      "A visitor! I am Grub, the butler. I fear that the door opens only when supper is laid.",
    ),
    say(
      "Grub",
      "Three <cheese> <gold>cheeses</gold>, on three plates. I would do it myself, but I have no arms.",
    ),
    errand("Shove a cheese onto each plate. Grub can put them back."),
  ],
  hall: [
    act((step) => step.add(new Bell(), { position: spot("bell")(step) })),
    walk(Hero, spot("carpet"), 40),
    say("King", "Zzz... mm. What? WHO LIT MY TORCHES?"),
    act(quake),
    say(
      "King",
      "Nine hours of sleep in three hundred years, and you have come for the bell? NEVER!",
    ),
    errand("Hit the Mole King when he comes up. Keep moving while he digs."),
    // There is no way back out, so the fight always begins with every heart.
    act((step) => heroOf(step).heal()),
  ],
  finale: [
    act(quake),
    together(walk(King, spot("throne"), 70), walk(Hero, { x: 168, y: 84 })),
    face(270),
    act((step) => step.add(new Talk(), { knot: "King" })),
    fade("out", 1),
    act((step) => step.first(Room)?.travel(step, { to: "village", at: "square" })),
    act((step) => step.add(new Bell(), { position: spot("belfry")(step).plus({ x: 0, y: -34 }) })),
    face(270),
    say("", "It takes all afternoon, and everybody pushing, to get the bell back up."),
    fade("in", 1),
    ...ring,
    ...ring,
    say("Odo", naming("Six o'clock! Or possibly lunch! Three cheers for *!")),
    branch(
      endedWith("earmuffs"),
      [say("", "Under the hill, in pink earmuffs, a king finishes a dream. It is about worms.")],
      [
        branch(
          endedWith("promise"),
          [say("", "The nights are quiet now. The King sleeps, and all Fernhollow oversleeps.")],
          [say("", "Under the hill, somebody puts a pillow over his head, and begins to plan.")],
        ),
      ],
    ),
    act((step) => step.end("won", { message: `${heroOf(step).name} brought the bell home` })),
  ],
} satisfies Record<string, Script>;
