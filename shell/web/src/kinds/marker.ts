import { CanvasTexture, Sprite, SpriteMaterial, SRGBColorSpace } from "three";

import { inkOn } from "../page/house_style";

const side = 96;

function disc(label: string, fill: string, rim: string): CanvasTexture {
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const pen = canvas.getContext("2d");
  if (pen) {
    pen.arc(side / 2, side / 2, side * 0.44, 0, 2 * Math.PI);
    Object.assign(pen, { fillStyle: fill, strokeStyle: rim, lineWidth: side * 0.06 });
    pen.fill();
    pen.stroke();
    Object.assign(pen, { fillStyle: inkOn(fill), textAlign: "center", textBaseline: "middle" });
    pen.font = `600 ${side * 0.48}px system-ui, sans-serif`;
    pen.fillText(label, side / 2, side * 0.53);
  }
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace });
}

/** A numbered disc that faces the eye, and is drawn over its piece. */
export class Marker extends Sprite {
  private readonly faces: readonly [CanvasTexture, CanvasTexture];

  constructor(number: number, accent: string) {
    super(new SpriteMaterial({ depthTest: false, depthWrite: false, toneMapped: false }));
    this.faces = [disc(`${number}`, "#1c1a17", "#fff"), disc(`${number}`, accent, "#fff")];
    this.renderOrder = 10;
  }

  light(lit: boolean): void {
    this.material.map = this.faces[lit ? 1 : 0];
  }

  discard(): void {
    this.removeFromParent();
    this.material.dispose();
    this.faces.forEach((face) => face.dispose());
  }
}
