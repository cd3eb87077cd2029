/** An author's own game, as the text of a module. */
export function coins({ exported = "export default", types = true } = {}) {
  const typed = (annotation: string) => (types ? annotation : "");
  return `
    import { Body, bounded, circle, defineGame, dial${typed(", type Step")} } from "@cosmic/core";

    const controls = { bet: dial({ min: 0, max: 5 }) };
    const picture = new URL("./coin.png", import.meta.url);
    if (!picture.pathname.endsWith("/src/coin.png")) throw new Error("lost " + picture);

    export class Purse extends Body {
      radius = 5;
      coins${typed(": number")} = 0;

      tick(step${typed(": Step")}) {
        const { bet } = step.input(controls).held;
        if (bet === 5) throw new Error("too bold");
        this.coins += bet * step.random.integer(1, 100);
        if (step.time >= 19) step.end("done");
      }

      draw() {
        return circle(this.radius);
      }
    }

    ${exported} defineGame({
      name: "coins",
      space: bounded(100, 100),
      rate: "turns",
      kinds: { Purse },
      controls,
      start: (step) => void step.add(new Purse()),
      score: (world) => world.first(Purse).coins,
      autopilot: () => ({ bet: 1 }),
    });`;
}
