export const COLORS = {
  ship: "#5ff2ff",
  secondShip: "#9dff6b",
  shot: "#fff6c9",
  flame: "#ffa23e",
  saucer: "#ff4f9a",
  large: "#8f9dff",
  medium: "#b4b4ff",
  small: "#dfdcff",
  star: "#a9bbe6",
  label: "#8c9cc0",
  frame: "#18213d",
};
