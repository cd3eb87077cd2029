// An entry of its own, so that the arena's worker threads can import the games too.
export { default as asteroids } from "@cosmic/asteroids";
export { default as ionPuzzler } from "@cosmic/ion-puzzler";
export { default as lunarLander } from "@cosmic/lunar-lander";
export { default as moonCaves } from "@cosmic/moon-caves";
export { default as cosmicWarrior } from "@cosmic/warrior";
