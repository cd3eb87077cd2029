// One file, so that the page is built once and Chromium is launched once. Choose a suite with `-t`.
import "./screens.suite.ts";
import "./saving.suite.ts";
import "./author.suite.ts";
import "./guest.suite.ts";
import "./input.suite.ts";
import "./devices.suite.ts";
import "./dialogue.suite.ts";
import "./slips.suite.ts";
import "./sound.suite.ts";
import "./music.suite.ts";
