import { describe } from "vitest";
import { effectTests } from "./effects.ts";
import { enduranceTests } from "./endurance.ts";
import { describeInBrowser, useLab } from "./lab.ts";
import { pictureTests } from "./picture.ts";
import { spriteTests } from "./sprites.ts";
import { textTests } from "./text.ts";

// One file, so that the page is built and the browser launched only once.
describeInBrowser("in a browser", () => {
  const lab = useLab();
  describe("the picture", () => pictureTests(lab));
  describe("sprites", () => spriteTests(lab));
  describe("text", () => textTests(lab));
  describe("effects", () => effectTests(lab));
  describe("the Pixi renderer", () => enduranceTests(lab));
});
