import type { Menu } from "@cosmic/core";
import type { controls } from "./controls.ts";
import { ACCENT } from "./look/palette.ts";
import type { Setup } from "./setup.ts";

const HELP = [
  "Ionised particles and debris fall towards the station's store. Fly the Space Fighter and push each particle sideways to the column you want. Reach 100 points to win.",
  "Three of a colour in a row or a column score 10. Red, green, blue in a row, from left to right, score 15. Groups clear, and what was above them falls.",
  "Grey debris never matches. Catch it on the fighter's yellow cap to destroy it, for 5 points. Particles rest on the cap until you move aside.",
  "You lose if a piece enters a column that holds five, if a sixth debris is stored, or if two pieces lie on the fighter for half a second.",
  "DH counts debris hit, IPG ionised particle groups, S the score and T the time. R, G, B and RGB count each kind of group. Space pauses.",
];

const CREDITS = [
  "Made by the Cosmic project, with its own game libraries. The pictures and sounds are its own, drawn and synthesised in code.",
  "The rules, the story and the words of the four endings come from the CPT306 games design assignment.",
];

export const menu: Menu<typeof controls, Setup> = {
  title: "Ion Puzzler",
  tagline: "Sort the ions. Smash the debris.",
  accent: ACCENT,
  options: [
    {
      label: "Speed",
      initial: "Normal",
      choices: [
        { label: "Easy", setup: { speed: "easy" } },
        { label: "Normal", setup: { speed: "normal" } },
        { label: "Hard", setup: { speed: "hard" } },
      ],
    },
  ],
  pages: [
    { title: "Help", paragraphs: HELP },
    { title: "Acknowledge", paragraphs: CREDITS },
  ],
  pauseKeys: ["Space"],
  ending: { delay: 0.6, place: "bottom" },
};
