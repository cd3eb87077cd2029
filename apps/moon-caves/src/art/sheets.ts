import { bitmapFont, type ImageFile, image } from "@cosmic/core";
import fontUrl from "../../assets/images/font.png";
import glowUrl from "../../assets/images/glow.png";
import pipUrl from "../../assets/images/pip.png";
import propsUrl from "../../assets/images/props.png";
import thingsUrl from "../../assets/images/things.png";

const CELL = { width: 16, height: 16, pixelated: true };

export const pipSheet = image(pipUrl, { ...CELL, columns: 11, standIn: "white" });
export const things = image(thingsUrl, { ...CELL, columns: 16, rows: 3 });
export const props = image(propsUrl, { width: 32, height: 48, columns: 3, pixelated: true });
export const halo = image(glowUrl, {
  width: 64,
  height: 64,
  pixelated: true,
  standIn: "transparent",
});

/** The font's characters, by how many pixels each takes. */
const WIDTHS = {
  2: "i.!':",
  3: "jl, ",
  4: "Icfrt-/+",
  5: "ABCDEFGHJKLPRSUZabdeghknopqsuxyz0123456789?",
  6: "MNOQTVWXYmvw",
};

export const font = bitmapFont(fontUrl, {
  width: 6,
  height: 10,
  characters: ["ABCDEFGHIJKLMNOPQRSTUVWXYZ", "abcdefghijklmnopqrstuvwxyz", "0123456789.,!?':-/+"],
  advances: Object.fromEntries(
    Object.entries(WIDTHS).flatMap(([width, all]) => [...all].map((one) => [one, Number(width)])),
  ),
});

export const sheets: readonly ImageFile[] = [pipSheet, things, props, halo, ...font.pages];
