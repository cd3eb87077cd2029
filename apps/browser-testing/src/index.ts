export { findChromium, launchChromium, type Site, serve } from "./chromium.ts";
export { describeInBrowser } from "./describe.ts";
export { button, click, download, drop, reload, stepsOf, upload } from "./player.ts";
export {
  type OpenOptions,
  PHONE,
  PHONE_SIDEWAYS,
  thinFrames,
  useBuiltSite,
  useSite,
} from "./site.ts";
