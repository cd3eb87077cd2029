export { controlsPage } from "./controls.ts";
export { filesPage } from "./files.ts";
export { saveGamePage } from "./save-game.ts";
export { savedGamesPage } from "./saved-games.ts";
export { scoresPage } from "./scores.ts";
export { settingsPage } from "./settings.ts";
