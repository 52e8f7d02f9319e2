// What is laid over a flat piece: the tiles of a picture or a page, or a film.
import {
  Box3,
  BufferGeometry,
  Float32BufferAttribute,
  Group,
  Mesh,
  type Texture,
  Vector3,
  VideoTexture,
} from "three";

import type { Rectangle, Surface, Tiles } from "../manifest";
import { pixelsPerMetre, type View } from "./demand";
import type { Supplies } from "./gltf";
import { stages, WorldMaterial } from "./material";

export type Overlay = Mesh<BufferGeometry, WorldMaterial>;

function cornersOf([left, top, right, bottom]: Rectangle): [number, number][] {
  return [
    [left, top],
    [left, bottom],
    [right, bottom],
    [right, top],
  ];
}

/** From its top left corner, so that the numbers stay small. */
function offsetsOn(surface: Surface, area: Rectangle): Vector3[] {
  return cornersOf(area).map(([u, v]) =>
    new Vector3(...surface.across)
      .multiplyScalar(u)
      .addScaledVector(new Vector3(...surface.down), v),
  );
}

/** Shows the part `uvs` of a texture on that `area` of a surface, until `until` is aborted. */
function overlay(
  surface: Surface,
  [area, uvs]: [Rectangle, Rectangle],
  texture: Texture,
  { lighting }: Supplies,
  until: AbortSignal,
): Overlay {
  const geometry = new BufferGeometry().setFromPoints(offsetsOn(surface, area));
  geometry.setAttribute("uv", new Float32BufferAttribute(cornersOf(uvs).flat(), 2));
  geometry.setIndex([0, 1, 2, 0, 2, 3]);
  const maps = { baseColor: { texture } };
  const mesh = new Mesh(
    geometry,
    new WorldMaterial({ shading: "unlit", decal: true, maps }, lighting),
  );
  mesh.position.set(...surface.topLeft);
  mesh.material.depthWrite = false;
  mesh.renderOrder = stages.decal;
  until.addEventListener("abort", () => {
    mesh.removeFromParent();
    geometry.dispose();
    mesh.material.dispose();
  });
  return mesh;
}

export function filmOverlay(
  surface: Surface,
  video: HTMLVideoElement,
  supplies: Supplies,
  until: AbortSignal,
): Overlay {
  const whole: Rectangle = [0, 0, 1, 1];
  const texture = new VideoTexture(video);
  texture.flipY = false;
  texture.needsUpdate = true;
  until.addEventListener("abort", () => texture.dispose());
  return overlay(surface, [whole, whole], texture, supplies, until);
}

export interface Tile {
  readonly pyramid: Pyramid;
  readonly address: string;
  readonly level: number;
  /** In fractions of the picture, and of the tile's own texture. */
  readonly areas: [Rectangle, Rectangle];
  readonly distance: number;
}

/** The tiles of one picture or page. */
export class Pyramid {
  readonly group = new Group();

  /** With no `basePixels`, nothing lies under it, and its coarsest level is always wanted. */
  constructor(readonly tiles: Tiles) {}

  /** Those that the view needs, and the coarser ones above them. */
  wanted({ eye, frustum, pixelsPerRadian }: View): Tile[] {
    const { surface, levels, side } = this.tiles;
    const metres = Math.hypot(...surface.across);
    const origin = new Vector3(...surface.topLeft);
    const found: Tile[] = [];
    const visit = (level: number, column: number, row: number) => {
      const { pixels, folder } = levels[level] ?? {};
      if (!pixels || column * side >= pixels[0] || row * side >= pixels[1]) {
        return;
      }
      const areas = this.#areasOf(pixels[0], pixels[1], column, row);
      const box = new Box3().setFromPoints(offsetsOn(surface, areas[0])).translate(origin);
      const distance = box.distanceToPoint(eye);
      const coarser = levels[level - 1]?.pixels[0] ?? this.tiles.basePixels;
      const needed = pixelsPerMetre(pixelsPerRadian, distance) * metres;
      if (coarser === 0 || (needed > coarser && frustum.intersectsBox(box))) {
        const address = `${folder}/${column}-${row}.jpg`;
        found.push({ pyramid: this, address, level, areas, distance });
        for (const quarter of [0, 1, 2, 3]) {
          visit(level + 1, 2 * column + (quarter & 1), 2 * row + (quarter >> 1));
        }
      }
    };
    const [width, height] = levels[0]?.pixels ?? [0, 0];
    for (let row = 0; row * side < height; ++row) {
      for (let column = 0; column * side < width; ++column) {
        visit(0, column, row);
      }
    }
    return found;
  }

  async load(tile: Tile, supplies: Supplies, until: AbortSignal): Promise<void> {
    const texture = await supplies.textures.hold(
      tile.address,
      { srgb: true, mipmaps: true },
      until,
    );
    until.throwIfAborted();
    const mesh = overlay(this.tiles.surface, tile.areas, texture, supplies, until);
    mesh.renderOrder += tile.level / 100;
    this.group.add(mesh);
  }

  #areasOf(width: number, height: number, column: number, row: number): [Rectangle, Rectangle] {
    const { side, overlap } = this.tiles;
    const along = (index: number, length: number) => {
      const [from, to] = [index * side, Math.min((index + 1) * side, length)];
      const first = Math.max(from - overlap, 0);
      const stored = Math.min(Math.ceil(to) + overlap, Math.ceil(length)) - first;
      return [from / length, to / length, (from - first) / stored, (to - first) / stored] as const;
    };
    const [x, y] = [along(column, width), along(row, height)];
    return [
      [x[0], y[0], x[1], y[1]],
      [x[2], y[2], x[3], y[3]],
    ];
  }
}
