import {
  Box2,
  CanvasTexture,
  Group,
  LinearFilter,
  Sprite,
  SpriteMaterial,
  SRGBColorSpace,
  Vector2,
} from "three";

import { element } from "../../dom";
import type { Moment } from "../../exhibit";
import { stages } from "../../world/material";
import type { Name } from "../client";

const pillPixels = 44;
const widestPixels = 420;
const font = "500 26px Inter, system-ui, sans-serif";
const metresAboveHead = 0.17;
const mostKept = 48;

/** The name is painted, and so can never be anything but text. */
function pill(name: string): Sprite {
  const canvas = element("canvas", { height: pillPixels });
  const pen = canvas.getContext("2d");
  if (pen) {
    const end = pillPixels / 2;
    pen.font = font;
    canvas.width = Math.min(pen.measureText(name).width, widestPixels) + 1.6 * end;
    Object.assign(pen, { strokeStyle: "#161412d8", lineWidth: pillPixels - 2, lineCap: "round" });
    pen.moveTo(end, end);
    pen.lineTo(Math.max(canvas.width - end, end), end);
    pen.stroke();
    Object.assign(pen, { font, fillStyle: "#fff", textAlign: "center", textBaseline: "middle" });
    pen.fillText(name, canvas.width / 2, end + 1, widestPixels);
  }
  const map = Object.assign(new CanvasTexture(canvas), {
    colorSpace: SRGBColorSpace,
    minFilter: LinearFilter,
    generateMipmaps: false,
  });
  const sprite = new Sprite(new SpriteMaterial({ map, alphaTest: 0.1, toneMapped: false }));
  sprite.center.set(0.5, 0);
  sprite.scale.set(canvas.width / pillPixels, 1, 1);
  // Before the figures, so that it shows through one that has faded.
  return Object.assign(sprite, { renderOrder: stages.text + 0.5 });
}

/** The names over the figures' heads. Of two that would overlap, the nearer is shown. */
export class Names extends Group {
  private readonly pills = new Map<string, Sprite>();

  /** `names` has the farthest first. */
  show(names: Name[], { camera, pixelsPerRadian, inHeadset }: Moment, textSize: number): void {
    const radians = textSize * (inHeadset ? 0.035 : 22 / pixelsPerRadian);
    const taken: Box2[] = [];
    this.pills.forEach((each) => (each.visible = false));
    for (const { name, head, opacity } of [...names].reverse()) {
      const sprite = this.pillOf(name);
      sprite.position.set(head[0], head[1] + metresAboveHead, head[2]);
      const { x, y, z } = sprite.position.clone().applyMatrix4(camera.matrixWorldInverse);
      const size = new Vector2(sprite.scale.x / sprite.scale.y, 1).multiplyScalar(radians);
      const seen = new Box2().setFromCenterAndSize(new Vector2(x / -z, y / -z), size);
      if (z < 0 && !taken.some((box) => box.intersectsBox(seen))) {
        taken.push(seen);
        sprite.scale.set(size.x * -z, size.y * -z, 1);
        sprite.material.opacity = opacity;
        sprite.visible = true;
      }
    }
    this.forgetUnused();
  }

  private pillOf(name: string): Sprite {
    const sprite = this.pills.get(name) ?? Object.assign(pill(name), { visible: false });
    this.pills.delete(name); // so that the longest unused come first
    this.pills.set(name, sprite);
    if (!sprite.parent) {
      this.add(sprite);
    }
    return sprite;
  }

  private forgetUnused(): void {
    for (const [name, sprite] of [...this.pills].slice(0, -mostKept)) {
      this.pills.delete(name);
      sprite.removeFromParent().material.map?.dispose();
      sprite.material.dispose();
    }
  }
}
