/**
 * Flyers, worlds, contacts, input, saves and replays.
 * @module @cosmic/core
 */

// A game needs this one import, so what it uses from the packages beneath is passed on.
export * from "@cosmic/math";
export {
  type Alignment,
  type Artwork,
  type Atlas,
  type AtlasOptions,
  arc,
  atlas,
  type BatchedSprite,
  type BatchStyle,
  type BitmapFont,
  type BitmapFontOptions,
  type BlendMode,
  type Borders,
  bitmapFont,
  blended,
  box,
  type ChoiceButtonsOptions,
  type ClipOptions,
  choiceButtons,
  circle,
  clipOf,
  clipped,
  column,
  type DarknessOptions,
  type Drawing,
  darkness,
  type FilterSettings,
  type Font,
  type FontGrid,
  type FrameAnimation,
  type FrameOptions,
  filtered,
  flash,
  font,
  frameAt,
  type Gradient,
  type GradientColor,
  type GridOptions,
  grid,
  type Hotspot,
  hotspot,
  hud,
  type ImageFile,
  image,
  type LightOptions,
  light,
  line,
  linearGradient,
  type MaskOptions,
  markup,
  masked,
  type NineSliceOptions,
  nineSlice,
  type Placement,
  pictureFilter,
  place,
  polygon,
  type Rectangle,
  type RichPart,
  radialGradient,
  richText,
  row,
  type Scene,
  type ScrollListOptions,
  type Shape,
  type Size,
  type SpanStyle,
  type Sprite,
  type SpriteOptions,
  type SpriteStyle,
  type StackOptions,
  type Style,
  scrollList,
  sliceOf,
  sprite,
  spriteBatch,
  type TextStyle,
  text,
  type WebFont,
} from "@cosmic/render";
export {
  type Ending,
  keepOldRules,
  type Migrations,
  type Replay,
  type Seat,
  type Snapshot,
  StateError,
} from "@cosmic/state";

export type { Contact } from "./contacts/contact.ts";
export { bounce, keepInside, separate, type Walls } from "./contacts/responses.ts";
export { outlineOf } from "./drawing/outline.ts";
export type { View, Viewpoint } from "./drawing/view.ts";
export { type SceneOptions, sceneOf, Viewer } from "./drawing/viewer.ts";
export { Burst } from "./effects/burst.ts";
export { Camera, TrackingCamera } from "./effects/camera.ts";
export {
  type Music,
  music,
  type PlayOptions,
  type Sound,
  type SoundFile,
  type SoundOptions,
  type Synth,
  soundFile,
  synth,
  type Tone,
} from "./effects/sounds.ts";
export { Body } from "./flyers/body.ts";
export { type Choice, Chooser, Modal } from "./flyers/chooser.ts";
export { type FieldValues, Flyer, type Kind } from "./flyers/flyer.ts";
export { FlyerError } from "./flyers/flyer-error.ts";
export { Level, SizedLevel } from "./flyers/level.ts";
export { BoxBody, FastBody, PolygonBody } from "./flyers/shaped-bodies.ts";
export { type Autopilot, autopilotInputs } from "./game/autopilot.ts";
export { askBot, type Bot } from "./game/bot.ts";
export {
  defineGame,
  type Game,
  type GameDefinition,
  type PerSetup,
  type Screen,
} from "./game/game.ts";
export type { Menu, MenuOption, MenuPage } from "./game/menu.ts";
export type { ProfileDefinition, ProfileOf } from "./game/profile.ts";
export {
  type Axis,
  axis,
  type Binding,
  type Button,
  button,
  type ChoiceControl,
  type Control,
  type ControlOptions,
  type Controls,
  type ControlValue,
  choice,
  type Dial,
  dial,
  type Held,
  type Input,
  type PadButton,
  type Pointer,
  pointer,
  type Stick,
  stick,
  type Trigger,
  trigger,
} from "./input/controls.ts";
export type { PlayerInput } from "./input/player-input.ts";
export { pressAgain, steadyInput } from "./input/press-again.ts";
export { withSeat } from "./input/seats.ts";
export { nearest, type Ray, type RayHit, rayCast, within } from "./queries/queries.ts";
export { type ShoveRules, shove } from "./queries/shove.ts";
export { Playback } from "./replay/playback.ts";
export { Recorder } from "./replay/recorder.ts";
export type { Resources } from "./saving/resources.ts";
export type { Validators } from "./saving/schema.ts";
export { Animator } from "./time/animator.ts";
export { type Easing, ease } from "./time/easing.ts";
export { Timer } from "./time/timer.ts";
export { Tween } from "./time/tween.ts";
export {
  type Audience,
  checkpointEvent,
  defineEvent,
  type EventType,
  endingEvent,
  type GameEvent,
  messageEvent,
  profileEvent,
  soundEvent,
} from "./world/events.ts";
export { loadWorld } from "./world/load.ts";
export type { Census, Encounter, Step, Survey } from "./world/step.ts";
export { type StartOptions, World } from "./world/world.ts";
