import {
  CanvasTexture,
  Color,
  CustomBlending,
  Mesh,
  OneFactor,
  OneMinusSrcAlphaFactor,
  PlaneGeometry,
  ShaderMaterial,
  Vector4,
  ZeroFactor,
} from "three";

import { stages } from "../world/material";
import { em, useStyle } from "./fonts";
import type { Lettering } from "./messages";

const pixelsPerEm = 44;
const longestSide = 2048;

const vertexShader = /* glsl */ `
out vec2 place;
void main() {
  place = uv;
  // As the world's own text, it slides along the line of sight to win the depth test.
  gl_Position = projectionMatrix * vec4((modelViewMatrix * vec4(position, 1)).xyz * 0.9988, 1);
}`;

// The canvas is premultiplied and already encoded, as the picture is.
const fragmentShader = /* glsl */ `
uniform sampler2D letters;
uniform vec4 tint;
in vec2 place;
void main() {
  gl_FragColor = texture(letters, place, -0.7) * vec4(sqrt(tint.rgb), 1) * tint.a;
}`;

function painted({ glyphs }: Lettering, left: number, top: number, size: number[], scale: number) {
  const canvas = document.createElement("canvas");
  [canvas.width = 1, canvas.height = 1] = size;
  // Kept off the GPU, where a lost context would take it.
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) {
    return canvas;
  }
  pen.lineWidth = 0.012 * em; // or thin strokes would fade in the smaller levels
  pen.lineJoin = "round";
  for (const [style, text, x, y, height, across, up, color] of glyphs) {
    const unit = (scale * height) / em;
    pen.setTransform(unit * across, 0, 0, unit * up, (x - left) * scale, (top - y) * scale);
    pen.fillStyle = pen.strokeStyle = new Color().fromArray(color).getStyle();
    pen.globalAlpha = color[3] ?? 1;
    useStyle(pen, style);
    if (text) {
      pen.fillText(text, 0, 0);
      pen.strokeText(text, 0, 0);
    } else {
      pen.fillRect(0, -em, em, em);
    }
  }
  return canvas;
}

/** A block of text, painted on a rectangle. */
export class LetteredShape {
  readonly geometry: PlaneGeometry;
  readonly #texture: CanvasTexture;

  constructor(lettering: Lettering) {
    const letter = Math.max(...lettering.glyphs.map(([, , , , size]) => size));
    const margin = 0.15 * letter;
    const [left, bottom, right, top] = lettering.box;
    const sides = [right - left + 2 * margin, top - bottom + 2 * margin];
    const scale = Math.min(pixelsPerEm / letter, longestSide / Math.max(...sides));
    const [width = 1, height = 1] = sides.map((side) => Math.ceil(side * scale));
    const canvas = painted(lettering, left - margin, top + margin, [width, height], scale);
    this.#texture = new CanvasTexture(canvas);
    this.#texture.premultiplyAlpha = true;
    this.geometry = new PlaneGeometry(width / scale, height / scale).translate(
      left - margin + width / scale / 2,
      top + margin - height / scale / 2,
      0,
    );
  }

  showOn(mesh: LetteringMesh, tint: Vector4): void {
    mesh.geometry = this.geometry;
    mesh.letters.value = this.#texture;
    mesh.tint.copy(tint);
  }

  dispose(): void {
    this.geometry.dispose();
    this.#texture.dispose();
  }
}

export class LetteringMesh extends Mesh<PlaneGeometry, ShaderMaterial> {
  readonly letters: { value: CanvasTexture | null } = { value: null };
  readonly tint = new Vector4();

  constructor() {
    super();
    this.renderOrder = stages.text;
    this.material = new ShaderMaterial({
      vertexShader,
      fragmentShader,
      transparent: true,
      depthWrite: false,
      blending: CustomBlending,
      blendSrc: OneFactor,
      blendDst: OneMinusSrcAlphaFactor,
      blendSrcAlpha: ZeroFactor,
      blendDstAlpha: OneFactor,
    });
    this.material.uniforms = { letters: this.letters, tint: { value: this.tint } };
  }
}
