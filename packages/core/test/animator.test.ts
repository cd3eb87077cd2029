import { Animator, Body, image, loadWorld, sceneOf, sprite } from "@cosmic/core";
import { run } from "@cosmic/core/testing";
import { expect, test } from "vitest";
import { sandbox } from "./sandbox.ts";

const clips = {
  run: { frames: [0, 1, 2], perSecond: 10 },
  die: { frames: [3, 4], perSecond: 10, durations: [0.1, 0.4], loop: false },
};
const hero = image("hero.png", { width: 8, height: 8, columns: 5, clips });

/** The steps, counted from 1, in which a clip says that it ends. */
const endings = (animator: Animator) =>
  Array.from({ length: 60 }, (_, at) => (animator.advance(hero, 1 / 60) ? [at + 1] : [])).flat();

test("a clip says when it ends: each time round, or once", () => {
  expect(endings(new Animator("run"))).toEqual([18, 36, 54]);
  const dying = new Animator("die");
  expect(dying.hasEnded(hero)).toBe(false);
  expect(endings(dying)).toEqual([30]);
  expect([dying.hasEnded(hero), dying.frame(hero)]).toEqual([true, 4]);
});

test("a clip restarts on a change, and not when it is named again", () => {
  const animator = new Animator("run");
  animator.advance(hero, 0.25);
  animator.play("run");
  expect(animator.frame(hero)).toBe(2);
  animator.play("die");
  expect(animator.frame(hero)).toBe(3);
  animator.play("fly");
  expect(() => animator.frame(hero)).toThrow('hero.png has no clip "fly"; it has run, die');
});

test("an animator is saved with its flyer", () => {
  class Hero extends Body {
    animator = new Animator("run");
    tick(step) {
      this.animator.advance(hero, step.dt);
    }
    draw() {
      return sprite(hero, { frame: this.animator.frame(hero) });
    }
  }
  const world = sandbox({ Hero }, (step) => step.add(new Hero(), { x: 50, y: 50 }));
  run(world, 12);
  expect(sceneOf(loadWorld(world.game, world.save())).marks).toMatchObject([
    { shape: { style: { frame: 2 } } },
  ]);
});
