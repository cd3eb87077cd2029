import { arc, circle, image, sprite, text } from "@cosmic/render";
import { toSvg } from "@cosmic/render/svg";
import { describe, expect, it } from "vitest";
import { mark, sceneOf } from "./support/scenes.ts";

describe("a scene as SVG", () => {
  it("places each shape, and makes a glow of plain strokes", () => {
    const svg = toSvg(
      sceneOf([mark(circle(5, { stroke: "cyan", glow: 3 }), 10, 20, { angle: 90, scale: 2 })]),
    );
    expect(svg).toContain('<g transform="translate(10 20) rotate(90) scale(2)">');
    expect(svg).toContain('<circle r="5" fill="none" stroke="cyan" stroke-width="2"/></g>');
    expect(svg).toMatch(/stroke-width="8" opacity="0\.0\d+"/);
    expect(svg).not.toContain("filter");
  });

  it("keeps words, colours and addresses as text", () => {
    const nasty = '"/><script>&';
    const shapes = [
      text(nasty),
      circle(1, { fill: nasty }),
      sprite(image(nasty, { width: 1, height: 1 })),
    ];
    const svg = toSvg(
      sceneOf(
        shapes.map((shape) => mark(shape, 0, 0)),
        { background: nasty },
      ),
    );
    expect(svg).not.toContain("<script");
    expect(svg.split("&#34;/&#62;&#60;script&#62;&#38;")).toHaveLength(5);
  });

  it("names each image once, by an id that no other picture gives to another", () => {
    const sheet = (url: string) => mark(sprite(image(url, { width: 1, height: 1 })), 0, 0);
    const idsIn = (svg: string) => svg.match(/(?<= id=")[^"]+/g);
    const svg = toSvg(sceneOf([sheet("a.png"), sheet("b.png"), sheet("a.png")]));
    const [a, b] = idsIn(svg)!;
    expect(svg.match(/(?<=href=")[^"]+/g)).toEqual(["a.png", "b.png", `#${a}`, `#${b}`, `#${a}`]);
    expect(idsIn(toSvg(sceneOf([sheet("b.png")])))).toEqual([b]);
  });

  it("drops the characters that XML cannot hold, and no others", () => {
    expect(toSvg(sceneOf([mark(text("a\0\x1b\ud800\uffffé🚀"), 0, 0)]))).toContain(">aé🚀</text>");
  });

  it("draws an arc of a whole turn, and goes clockwise past 0", () => {
    const pathOf = (from: number, to: number) => toSvg(sceneOf([mark(arc(10, from, to), 0, 0)]));
    expect(pathOf(0, 360)).toMatch(/d="M10 0A.* -5 8.66A.* -5 -8.66A.* 10 0Z"/);
    expect(pathOf(270, 90)).toMatch(/d="M0 -10A.* 8.66 -5A.* 8.66 5A.* 0 10"/);
  });
});
