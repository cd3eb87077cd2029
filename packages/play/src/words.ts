/** What the menus say. Players and places are counted from 1. */
export const sessionWords = {
  mainMenu: "Main menu",
  start: "Start",
  playOnline: "Play online",
  continue: "Continue",
  quit: "Quit",
  back: "Back",
  pause: "Pause",
  paused: "Paused",
  resume: "Resume",
  restart: "Restart",
  gameOver: "Game over",
  getReady: "Get ready",
  /** The title of the game's own page that also lists the keys. */
  help: "Help",

  seat: (player: number): string => `Player ${player}`,
  onlySeat: "Pilot",
  human: "Human",
  autopilot: "Autopilot",
  botPlays: (pilot: string): string => `${pilot} is playing`,
  speed: "Speed",
  file: "File",

  score: (scores: readonly number[]): string => `Score ${scores.join(" : ")}`,
  best: (score: number): string => `Best ${score}`,
  newHighScore: "New high score",
  highScores: "High scores",
  noScores: "None yet with these choices.",
  turn: (turn: number): string => `Turn ${turn}`,
  date: (date: number): string => new Date(date).toLocaleDateString(),
  dateAndTime: (date: number): string =>
    new Date(date).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),

  settings: "Settings",
  mute: "Mute",
  musicVolume: "Music",
  effectsVolume: "Effects",

  controls: "Controls",
  controlsAdvice: "Choose one to change it. Escape cancels.",
  resetControls: "Reset to defaults",
  noKey: "No key",
  padButtons: (buttons: readonly string[]): string => `Pad ${buttons.join(", ") || "–"}`,
  pressKey: "Press a key",
  pressButton: "Press a button",
  bindingPauses: "That pauses the game. Choose another.",
  bindingUnusable: "The game would never hear that. Choose another.",
  bindingHides: "That key had another job, which it will not do while you play.",
  bindingTaken: (action: string): string => `“${action}” needs that. Change it there first.`,
  bindingMoved: (action: string): string => `“${action}” had that, and has changed too.`,

  savedGames: "Saved games",
  savedGame: "Saved game",
  noSavedGames: "There are no saved games.",
  manySavedGames: (count: number): string =>
    `You have ${count} saved games. Delete some under “Saved games” before storage fills up.`,
  unreadableSave: (cause: string): string => `The saved game cannot be read: ${cause}`,
  saveIsGone: "That game has been finished or deleted elsewhere.",
  cannotSave: (cause: string): string => `The game cannot be saved: ${cause}`,
  downloadIt: "Download it",
  discardIt: "Discard it",
  delete: "Delete",
  deleteAll: "Delete all",
  confirmDelete: (count: number): string =>
    count === 1 ? "Delete this game?" : `Delete all ${count} games?`,
  keptWorld: "Kept the last world. Restart to run start again.",
  worldNoLongerFits: (cause: string): string => `The last game no longer fits the rules: ${cause}`,
  setAside: (record: string, cause: string): string =>
    `The stored ${record} could not be read (${cause}). It has been set aside.`,

  files: "Saves and replays",
  downloadSave: "Download save",
  downloadReplay: "Download replay",
  watchReplay: "Watch replay",
  openFile: "Open a file",
  play: "Play",
  playOn: "Play on from here",
  closeReplay: "Close replay",
  olderReplay: "An older version recorded this, so it may play differently.",

  downloadFailed: "Part of the game could not be downloaded. Check your connection.",
  stopped: "The game has stopped",
};

export type SessionWords = typeof sessionWords;
