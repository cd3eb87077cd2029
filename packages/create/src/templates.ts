/** A game to start from. Its files are in `templates/`, in the folder of its name. */
export interface Template {
  readonly name: string;
  readonly summary: string;
  /** The Cosmic packages that it needs beyond those that all do. */
  readonly packages: readonly string[];
}

const STARS: Template = {
  name: "stars",
  summary: "Catch stars on a map that wraps",
  packages: [],
};

export const TEMPLATES: readonly Template[] = [
  STARS,
  { name: "platformer", summary: "Run and jump along a tile map", packages: ["@cosmic/tiles"] },
  { name: "online", summary: "Wrestle a friend over the network", packages: ["@cosmic/net"] },
  {
    name: "cards",
    summary: "Play cards with hidden hands, on a server",
    packages: ["@cosmic/server"],
  },
];

/** The template that someone means by its name or its number. No answer means the first. */
export function findTemplate(answer = ""): Template {
  const wanted = answer.trim().toLowerCase();
  const found = wanted
    ? TEMPLATES.find(({ name }, at) => wanted === name || wanted === `${at + 1}`)
    : STARS;
  if (found) return found;
  const names = TEMPLATES.map(({ name }) => name).join(", ");
  throw new Error(`there is no template ${JSON.stringify(answer)}; choose from ${names}`);
}
