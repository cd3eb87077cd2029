export const COLORS = {
  night: "#0d0b1e",
  white: "#f4f6ff",
  steel: "#aeb6d8",
  crystal: "#7df0ff",
  pearl: "#ff9ed8",
  gold: "#ffe66b",
  flame: "#ff9b3d",
  lava: "#f0561f",
  red: "#ff4d6d",
  green: "#8cf57a",
  violet: "#c95fd6",
  clay: "#d9a877",
};
