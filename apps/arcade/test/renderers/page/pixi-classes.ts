export { Container, GraphicsContext, Texture, TextureSource, WebGLRenderer } from "pixi.js";
