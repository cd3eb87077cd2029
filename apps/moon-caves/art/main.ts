// Makes the rock, the backdrops and the music. The other pictures are their own source.
import { paintCave, paintSurface } from "./backdrops.ts";
import { record } from "./music.ts";
import { paintRock } from "./rock.ts";
import { THEMES } from "./themes.ts";
import { TUNES } from "./tunes.ts";

paintSurface();
for (const [index, [name, theme]] of Object.entries(THEMES).entries()) {
  paintRock(name, theme);
  paintCave(name, theme, 10 * index);
}
for (const [name, tune] of Object.entries(TUNES)) record(name, tune);
