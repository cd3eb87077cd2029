import type { Choice, Input, Point, World } from "@cosmic/core";
import { polar, Vector } from "@cosmic/core";
import { DialogueBox } from "@cosmic/story";
import { Door } from "@cosmic/story/tiles";
import { Solid, TileMap } from "@cosmic/tiles";
import { Bag } from "./bag.ts";
import { Cheese } from "./cheese.ts";
import type { controls } from "./controls.ts";
import { Enemy } from "./enemies.ts";
import { Fixture } from "./fixture.ts";
import type { Hero } from "./hero.ts";
import { King } from "./king.ts";
import { maps } from "./maps.ts";
import { Place } from "./place.ts";
import { heroOf, inkOf } from "./talk.ts";
import { Chest, Gate, Pickup, Torch } from "./things.ts";
import { Sheep, Villager } from "./villagers.ts";

type Move = Input<typeof controls>;

/** A room to go to, and what to use there. */
type Errand = readonly [room: string, find?: (world: World) => Fixture | undefined];

/** The answers that it likes. Without one of these, it takes the last. */
const LIKED = /Try these on|hungry|would|a sheep|fight crabs|riddle|A bell/;
/** It leaves a line on show for up to this many steps, so that someone who watches can read it. */
const READING_STEPS = 150;

/** The pantry's puzzle, in order: the column and row of a cheese, and the way to shove it. */
const SHOVES = [
  [6, 6, 90],
  [13, 8, 0],
  [15, 8, 270],
  [8, 5, 0],
  [12, 5, 90],
  [12, 9, 180],
  [7, 9, 270],
] as const;

const villager = (name: string) => (world: World) =>
  world.every(Villager).find((each) => each.name === name);
const straySheep = (world: World) => world.first(Sheep);
const chestOf = (wanted: Chest["item"]) => (world: World) =>
  world.every(Chest).find(({ item }) => item === wanted);
const darkTorch = (world: World) => world.every(Torch).find(({ isLit }) => !isLit);

/** Plays the whole story by the controls: the sheep, the lantern, the torches and the King. */
export function autopilot(world: World): Move {
  const hero = heroOf(world);
  const isHungry = hero.hearts <= 2 && hero.count("pie") > 0;
  if (world.first(Bag)) return { pick: isHungry ? "pie" : "close" };
  const box = world.every(DialogueBox).at(-1);
  if (box) {
    const hasRead = world.steps % READING_STEPS === 0 && !box.isTyping(world);
    return { pick: hasRead ? answerTo(world.choices(), hero) : null };
  }
  if (isHungry) return { bag: world.steps % 2 === 0 };

  const isNear = (body: Point, reach: number): boolean => hero.position.minus(body).length < reach;
  const king = world.first(King);
  if (king?.isUnderground) return flee(world, hero, king);
  const foe = world.every(Enemy).findLast((enemy) => isNear(enemy, 30)) ?? king;
  if (foe) return attack(world, hero, foe);
  const loot = world.every(Pickup).find((it) => isNear(it, 48) && pathTo(world, hero, it, 2));
  if (loot) return walkTo(world, hero, loot);

  if (world.first(Cheese) && world.first(Gate)) return laySupper(world, hero);

  const [room, find] = errandIn(world, hero);
  const here = world.first(Place)?.name ?? room;
  const goal = here === room ? find?.(world) : doorTowards(world, here, room);
  if (!goal) return {};
  if (goal instanceof Fixture && hero.target(world) === goal) return { act: world.steps % 2 === 0 };
  return walkTo(world, hero, goal);
}

function errandIn(world: World, hero: Hero): Errand {
  const ink = inkOf(world);
  const sheep = ink.get("sheep");
  if (String(ink.get("errand")).startsWith("Ask Bram")) return ["village", villager("Bram")];
  if (hero.mostHearts === 4) return ["lake", villager("Ness")];
  if (sheep === 0) return ["lake", straySheep];
  if (hero.count("tinderbox")) return ["village", villager("Bram")];
  if (!hero.count("lantern")) return ["lake", chestOf("tinderbox")];
  if (hero.mostHearts === 5) return ["meadow", chestOf("heart")];
  if (sheep !== 3) return [sheep === 1 ? "meadow" : "wood", straySheep];
  if (!hero.count("earmuffs") && !ink.get("ending")) return ["home", villager("Gran")];
  if (world.first(Place)?.name === "village" && wantsBoots(hero))
    return ["village", villager("Tilly")];
  return darkTorch(world) ? ["cave", darkTorch] : ["hall"];
}

function laySupper(world: World, hero: Hero): Move {
  const cheeses = world.every(Cheese);
  if (cheeses.some(({ velocity }) => velocity.length > 0)) return {};
  for (const [column, row, angle] of SHOVES) {
    const cheese = cheeses.find(({ x, y }) => x >> 4 === column && y >> 4 === row);
    if (!cheese) continue;
    const behind = polar(angle, -16).plus(cheese);
    if (behind.minus(hero).length > 4) return walkTo(world, hero, behind);
    return { ...steer(polar(angle), 0.05), act: hero.facing === angle && world.steps % 2 === 0 };
  }
  return {};
}

function wantsBoots(hero: Hero): boolean {
  return !hero.count("boots") && hero.count("coin") >= 12;
}

function answerTo(choices: readonly Choice[], hero: Hero): string | null {
  const isLiked = (label: string): boolean =>
    /boots/.test(label) ? wantsBoots(hero) : LIKED.test(label);
  const liked = choices.find(({ label }) => isLiked(label));
  return (liked ?? choices.findLast(({ role }) => role !== "back"))?.id ?? null;
}

/** The rooms join like the branches of a tree, so there is one way between any two. */
function doorTowards(world: World, here: string, room: string): Door | undefined {
  const leads = (from: string, via: string): boolean =>
    via === room ||
    !!maps[via]?.objects.some(
      ({ properties: { to } }) => typeof to === "string" && to !== from && leads(via, to),
    );
  return world.every(Door).find(({ to }) => leads(here, to));
}

function pathTo(world: World, hero: Hero, goal: Point, maxCost = Infinity): Vector[] | undefined {
  return world.first(TileMap)?.findPath(world, hero, goal, { bodies: Solid, maxCost });
}

function walkTo(world: World, hero: Hero, goal: Point): Move {
  const path = pathTo(world, hero, goal);
  if (!path) return cutThrough(world, hero, goal);
  const next = path.length > 1 ? (path[0] as Point) : goal;
  const way = hero.position.minus(next).times(-1);
  // It lines up with a passage before it goes in, or it would catch on the corner.
  const isAcross = Math.abs(way.x) > Math.abs(way.y);
  const [along, aside] = isAcross ? [way.x, way.y] : [way.y, way.x];
  const lean = [
    Math.abs(aside) > 3 ? 0.3 * Math.sign(along) : along,
    Math.abs(aside) > 1 ? aside : 0,
  ];
  return lean.every((it) => it === 0)
    ? {}
    : steer(new Vector(...(isAcross ? lean : lean.reverse())));
}

/** Goes to the bush that is nearest to a goal, of those that it can reach, and cuts it. */
function cutThrough(world: World, hero: Hero, goal: Point): Move {
  const { x, y } = goal;
  const cells = world.first(TileMap)?.cellsIn(world, { x, y, width: 128, height: 128 }) ?? [];
  const bushes = cells.filter(({ tile }) => tile.type === "Bush");
  const gapTo = (bush: Point): number => new Vector(x, y).minus(bush).length;
  for (const bush of bushes.sort((one, other) => gapTo(one) - gapTo(other))) {
    if (hero.position.minus(bush).length < 18) return attack(world, hero, bush);
    const sides = [0, 90, 180, 270].map((angle) => new Vector(16, 0).rotated(angle).plus(bush));
    const side = sides.find((each) => pathTo(world, hero, each));
    if (side) return walkTo(world, hero, side);
  }
  return {};
}

function attack(world: World, hero: Hero, foe: Point): Move {
  const way = hero.position.minus(foe).times(-1);
  if (way.length > 30) return walkTo(world, hero, foe);
  const isInReach = hero.front.minus(foe).length < 16;
  return { ...steer(way, isInReach ? 0.05 : 1), act: isInReach && world.steps % 2 === 0 };
}

/** Runs round the middle of the room. */
function flee({ space }: World, hero: Hero, king: King): Move {
  const out = hero.position.minus(space.center);
  const round = out
    .rotated(90)
    .withLength(40)
    .plus(out.withLength(36 - out.length));
  const away = hero.position.minus(king);
  if (king.mood === "tunnelling") return steer(round);
  return away.length < 40 ? steer(away.plus(round.times(0.1))) : steer(away.times(-1), 0.05);
}

function steer(way: Vector, effort = 1): Move {
  const { x, y } = way.length > 0 ? way.withLength(effort) : way;
  return { walk: { x, y } };
}
