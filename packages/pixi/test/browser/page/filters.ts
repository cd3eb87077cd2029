import { withFilters } from "@cosmic/pixi/filters";
import { ColorMatrixFilter, defaultFilterVert, Filter } from "pixi.js";
import { OutlineFilter } from "pixi-filters/outline";

const fragment = `
  in vec2 vTextureCoord;
  uniform sampler2D uTexture;
  uniform vec3 uPaint;
  void main() {
    gl_FragColor = vec4(uPaint, 1.0) * texture2D(uTexture, vTextureCoord).a;
  }`;

const negative = new ColorMatrixFilter();
negative.negative(false);

export const renderer = withFilters({
  outline: new OutlineFilter({ thickness: 4, color: 0x00ff00, quality: 1 }),
  negative,
  paint: Filter.from({
    gl: { vertex: defaultFilterVert, fragment },
    resources: { own: { uPaint: { value: [0, 0, 0], type: "vec3<f32>" } } },
  }),
});
