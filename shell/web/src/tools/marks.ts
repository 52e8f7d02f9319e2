import type { BufferGeometry, CanvasTexture, Group, Mesh } from "three";

import type { Kit } from "../kinds/studying";
import type { Vec2 } from "../manifest";
import type { MaterialSpec, WorldMaterial } from "../world/material";
import type { World } from "../world/world";
import type { Report, Shape } from "./messages";

const emPixels = 48;

/** The tape with its label, the handles, and what a slice lays open. */
export class Marks {
  /** In the frame of the piece's box. */
  readonly root: Group;
  /** What clutters the room from afar. */
  readonly handled: Group;
  /** In ems. */
  labelSize: Vec2 = [5, 1.6];
  readonly #section: Group;
  readonly #lines: Group;
  readonly #materials = new Map<string, WorldMaterial>();
  #label?: { words: string; mesh: Mesh<BufferGeometry, WorldMaterial>; texture: CanvasTexture };

  constructor(
    private readonly kit: Kit,
    private readonly world: World,
    private readonly pieceSize: number,
  ) {
    this.#section = new kit.Group();
    this.#lines = new kit.Group();
    this.handled = new kit.Group().add(this.#lines);
    this.root = new kit.Group().add(this.#section, this.handled);
    this.root.matrixAutoUpdate = false;
  }

  /** `words` are the label's lines. */
  follow({ marks, section, cut, label }: Report, words: string[]): void {
    this.world.scene.add(this.root);
    this.#fill(this.#lines, marks);
    if (section ?? !cut) {
      this.#fill(this.#section, cut ? (section ?? []) : []);
    }
    if (this.#label?.words !== words.join()) {
      this.#dropLabel();
    }
    if (label) {
      const { mesh } = (this.#label ??= this.#makeLabel(words));
      mesh.matrix.fromArray(label.sheet);
    }
  }

  dispose(): void {
    this.root.removeFromParent();
    this.#fill(this.#lines, []);
    this.#fill(this.#section, []);
    this.#dropLabel();
    this.#materials.forEach((material) => material.dispose());
    this.#materials.clear();
  }

  #geometryOf(positions: Float32Array, indices: Uint32Array): BufferGeometry {
    const { BufferAttribute, BufferGeometry } = this.kit;
    return new BufferGeometry()
      .setAttribute("position", new BufferAttribute(positions, 3))
      .setIndex(new BufferAttribute(indices, 1));
  }

  #fill(group: Group, shapes: Shape[]): void {
    group.children.forEach((child) => (child as Mesh).geometry.dispose());
    group.clear();
    for (const { baseColor, foremost, arePoints, positions, indices } of shapes) {
      if (indices.byteLength > 0) {
        const pointDiameter = arePoints ? this.pieceSize / 100 : undefined;
        const spec: MaterialSpec = { shading: "unlit", baseColor, foremost, pointDiameter };
        const key = JSON.stringify(spec);
        const material =
          this.#materials.get(key) ?? this.world.material({ ...spec, doubleSided: true });
        this.#materials.set(key, material);
        const geometry = this.#geometryOf(new Float32Array(positions), new Uint32Array(indices));
        const { Points, Mesh } = this.kit;
        group.add(arePoints ? new Points(geometry, material) : new Mesh(geometry, material));
      }
    }
  }

  #makeLabel(words: string[]) {
    const canvas = document.createElement("canvas");
    const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    const fontOf = (line: number) =>
      `${line === 0 ? `700 ${emPixels}` : 0.8 * emPixels}px system-ui, sans-serif`;
    const widths = words.map((text, line) => {
      pen.font = fontOf(line);
      return pen.measureText(text).width;
    });
    canvas.width = Math.max(...widths) + emPixels;
    canvas.height = (0.5 + 1.1 * words.length) * emPixels;
    Object.assign(pen, { fillStyle: "#1c1b19", textAlign: "center", textBaseline: "middle" });
    pen.roundRect(0, 0, canvas.width, canvas.height, 0.35 * emPixels);
    pen.fill();
    words.forEach((text, line) => {
      Object.assign(pen, { font: fontOf(line), fillStyle: "#f4f1ea" });
      pen.fillText(text, canvas.width / 2, (0.85 + 1.1 * line) * emPixels);
    });

    this.labelSize = [canvas.width / emPixels, canvas.height / emPixels];
    const uvs = Float32Array.of(0, 0, 1, 0, 1, 1, 0, 1);
    const corners = Float32Array.of(-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0);
    const geometry = this.#geometryOf(corners, Uint32Array.of(0, 1, 2, 0, 2, 3))
      .scale(this.labelSize[0] / 2, this.labelSize[1] / 2, 1)
      .setAttribute("uv", new this.kit.BufferAttribute(uvs, 2));
    const texture = Object.assign(new this.kit.CanvasTexture(canvas), { colorSpace: "srgb" });
    const maps = { baseColor: { texture } };
    const material = this.world.material({
      shading: "unlit",
      alphaMode: "mask",
      foremost: true,
      maps,
    });
    const mesh = Object.assign(new this.kit.Mesh(geometry, material), { matrixAutoUpdate: false });
    this.handled.add(mesh);
    return { words: words.join(), mesh, texture };
  }

  #dropLabel(): void {
    if (this.#label) {
      const { mesh, texture } = this.#label;
      [mesh.geometry, mesh.material, texture].forEach((each) => each.dispose());
      mesh.removeFromParent();
      this.#label = undefined;
    }
  }
}
