/** What the menus say. Players and places are counted from 1. */
export const sessionWords = {
  mainMenu: "Main menu",
  start: "Start",
  leaveRoomFirst: "Leave the online game first.",
  playOnline: "Play online",
  continue: "Continue",
  quit: "Quit",
  back: "Back",
  pause: "Pause",
  paused: "Paused",
  resume: "Resume",
  restart: "Restart",
  backToCheckpoint: "Back to checkpoint",
  giveUp: "End this game",
  gameOver: "Game over",
  winners: (names: readonly string[]): string =>
    names.length === 1 ? `${names[0]} wins` : `${new Intl.ListFormat("en").format(names)} win`,
  following: (name: string): string => `Following ${name}`,
  passTo: (name: string): string => `Pass to ${name}`,
  lookAway: "Everyone else, look away.",
  iAm: (name: string): string => `I am ${name}`,
  getReady: "Get ready",
  /** The title of the game's own page that also lists the keys. */
  help: "Help",

  seat: (player: number): string => `Player ${player}`,
  onlySeat: "Pilot",
  human: "Human",
  autopilot: "Autopilot",
  botPlays: (pilot: string): string => `${pilot} is playing`,
  speed: "Speed",
  slower: "Slower",
  file: "File",

  score: (scores: readonly number[]): string => `Score ${scores.join(" : ")}`,
  best: (score: number): string => `Best ${score}`,
  newHighScore: "New high score",
  notRanked: "Not ranked, because this game was rewound, stepped by hand or opened from a file.",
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
  unreadableSave: (cause: string): string =>
    `The saved game cannot be opened, and has been kept. ${cause}`,
  whyRefused: {
    damaged: "It is damaged.",
    newer: "It is from a newer version of the game. Reload or update the game to open it.",
    mismatch: "It is from another version of the game, and does not fit this one.",
  },
  saveIsGone: "That game has been finished or deleted elsewhere.",
  notSaved: "The game could not be saved just now. You can play on.",
  saveGame: "Save game",
  slotName: "Name",
  slotNumber: (slot: number): string => `Save ${slot}`,
  save: "Save",
  load: "Load",
  replace: "Replace",
  confirmReplace: (slot: string): string => `Replace “${slot}”?`,
  savedAs: (slot: string): string => `Saved as “${slot}”.`,
  noRoomToSave: "It could not be stored. Delete a saved game, or download this one.",
  downloadIt: "Download it",
  discardIt: "Discard it",
  delete: "Delete",
  deleteAll: "Delete all",
  confirmDelete: (count: number): string =>
    count === 1 ? "Delete this game?" : `Delete all ${count} games?`,
  keptWorld: "Kept the last world. Restart to run start again.",
  keptWorldWithout: (fields: readonly string[]): string =>
    `Kept the last world without ${fields.join(", ")}. A player's save would need a migration.`,
  worldBeforeEdit: "Went back to the world from before the last edit.",
  worldNoLongerFits: (cause: string): string =>
    `The last game no longer fits the rules: ${cause}. Undo the edit to get it back, or restart.`,
  setAside: (record: string): string =>
    `The stored ${record} data is damaged. It has been set aside.`,
  leftAlone: (record: string): string =>
    `The stored ${record} data is from another version of the game. It is safe, but changes to it will not be kept. Reload or update the game.`,

  files: "Saves and replays",
  downloadSave: "Download save",
  downloadReplay: "Download replay",
  watchReplay: "Watch replay",
  openFile: "Open a file",
  play: "Play",
  playOn: "Play on from here",
  closeReplay: "Close replay",
  olderReplay: "An older version recorded this, so it may play differently.",

  downloadFailed:
    "Part of the game could not be downloaded. Check your connection, and reload the page.",
  stopped: "The game has stopped",
};

export type SessionWords = typeof sessionWords;
