export { Buffer, Container, Geometry, Shader, TextureSource, WebGLRenderer } from "pixi.js";
