/** A style sheet's text. Vite knows this suffix, and `tsup.config.ts` teaches it to the build. */
declare module "*.css?inline" {
  const text: string;
  export default text;
}
