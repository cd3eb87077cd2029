import { extentOf } from "../scene/extent.ts";
import type { Coat } from "../scene/paint-passes.ts";
import { MONOSPACE } from "../text/font.ts";
import { shownLength } from "../text/graphemes.ts";
import { linesOf } from "../text/layout.ts";
import { leftOf } from "../text/lines.ts";
import { BASELINE, BEFORE_ORIGIN, linePitchOf } from "../text/metrics.ts";
import { fontSizeOf, type Text } from "../text/text.ts";
import type { Definitions } from "./definitions.ts";
import { type Attributes, element, escapeXml, exact, short } from "./xml.ts";

const ANCHORS = {
  ltr: { left: "start", start: "start", center: "middle", right: "end" },
  rtl: { left: "end", start: "end", center: "middle", right: "start" },
};
const JUSTIFIED = { top: "flex-start", middle: "center", bottom: "flex-end" };
/** A paragraph is set at this size and scaled, since CSS rounds the metrics of a small font. */
const PARAGRAPH_SIZE = 100;

/** One pass of paint over text in the built-in face or a web font. */
export function textMarkup(
  shape: Text,
  pass: Coat,
  paint: Attributes,
  definitions: Definitions,
): string {
  const { font, width, align = "center", bold } = shape.style;
  const face = {
    "font-family": font?.type === "font" ? `${definitions.font(font)}, ${MONOSPACE}` : undefined,
    "font-weight": bold ? "bold" : undefined,
  };
  if (font && width !== undefined && Number.isFinite(width)) {
    // CSS gives a stroke sharp corners, so there the glow is a shadow of the fill.
    if (pass.width > 0) return "";
    const look = { ...face, color: pass.color, opacity: paint.opacity };
    return element("g", look, paragraph(shape, width));
  }
  const size = fontSizeOf(shape.style);
  const lettering = { "font-size": size, ...face, "xml:space": "preserve" };
  return linesOf(shape)
    .map((line) => {
      const { text, shown, y, direction } = line;
      // Only a right-to-left line that starts at the right of its width is off the origin.
      const x = leftOf(line, 0, shape.style) || undefined;
      const position = {
        x,
        y: y + size * BASELINE,
        "text-anchor": x ? "start" : ANCHORS[direction][align],
        direction: direction === "rtl" ? direction : undefined,
      };
      const rest = escapeXml(text.slice(shown.length));
      const content = escapeXml(shown) + (rest && element("tspan", { visibility: "hidden" }, rest));
      return element("text", { ...position, ...lettering, ...paint }, content);
    })
    .join("");
}

/** A web font's widths are not known here, so whatever shows the picture is left to wrap it. */
function paragraph(shape: Text, width: number): string {
  const { text, style } = shape;
  const { align = "center", verticalAlign = "middle", reveal, direction, glow = 0 } = style;
  const unit = fontSizeOf(style) / PARAGRAPH_SIZE;
  const pitch = linePitchOf(style) / unit;
  const height = (2 * extentOf(shape)) / unit + pitch;
  const leading = pitch - PARAGRAPH_SIZE;
  const css = [
    `display:flex;flex-direction:column;justify-content:${JUSTIFIED[verticalAlign]};height:100%`,
    `font-size:${PARAGRAPH_SIZE}px;line-height:${short(pitch)}px`,
    `text-align:${align}`,
    "white-space:pre-wrap;overflow-wrap:anywhere",
    `text-shadow:${glow > 0 ? `0 0 ${short(glow / unit)}px` : "none"}`,
  ];
  const shown = text.slice(0, shownLength(text, reveal));
  const rest = element("span", { style: "visibility:hidden" }, escapeXml(text.slice(shown.length)));
  const reading = direction ? `direction:${direction}` : "unicode-bidi:plaintext";
  const words = element("div", { style: reading }, escapeXml(shown) + rest);
  const frame = {
    transform: `scale(${exact(unit)})`,
    x: (-width / unit) * BEFORE_ORIGIN[align],
    y: -leading / 2 - (height - leading) * BEFORE_ORIGIN[verticalAlign],
    width: width / unit,
    height,
    overflow: "visible",
  };
  const xmlns = "http://www.w3.org/1999/xhtml";
  return element("foreignObject", frame, element("div", { xmlns, style: css.join(";") }, words));
}
