import type { DataTexture, Matrix4 } from "three";

import type { Kit } from "../kinds/studying";
import type { Drawn } from "../world/gltf";
import type { MaterialSpec, WorldMaterial } from "../world/material";
import type { World } from "../world/world";
import type { Report } from "./messages";

/** Cuts, rakes and greys a model, as exhibits/kinds/tools/studied_model.cpp does. */
export class Look {
  #report?: Report;
  #shadow?: { texture: DataTexture; cubeFromPiece: Matrix4 };
  readonly #dressed = new Map<Drawn, { own: WorldMaterial; variant: string }>();

  /** `worldFromPiece` is kept up to date by its owner. */
  constructor(
    private readonly kit: Kit,
    private readonly world: World,
    private readonly worldFromPiece: Matrix4,
  ) {}

  follow(report: Report): void {
    this.#report = report;
    if (report.shadow ?? !report.toLamp) {
      this.#shadow?.texture.dispose();
      this.#shadow = undefined;
    }
    if (report.shadow) {
      const { depths, side, cubeFromPiece } = report.shadow;
      const texture = new this.kit.DataTexture(new Uint8Array(depths), side, side);
      texture.needsUpdate = true;
      this.#shadow = { texture, cubeFromPiece: new this.kit.Matrix4().fromArray(cubeFromPiece) };
    }
  }

  /** For each part of whichever grade is drawn or picked. */
  readonly dress = (part: Drawn): void => {
    const report = this.#report;
    if (!report) {
      return;
    }
    const { cut, toLamp, values } = report;
    const shadow = part.geometry.hasAttribute("normal") ? this.#shadow : undefined;
    const variant = [cut, toLamp, shadow, values.color === false].map(Boolean).join();
    if (this.#dressed.get(part)?.variant !== variant) {
      this.#undress(part);
      const own = part.material;
      this.#dressed.set(part, { own, variant });
      part.material = this.world.material(this.#specOf(part, report, shadow?.texture));
    }
    const { material } = part;
    const pieceFromWorld = this.worldFromPiece.clone().invert();
    if (cut) {
      material.cut?.fromArray(cut).applyMatrix4(pieceFromWorld.clone().transpose());
    }
    if (toLamp) {
      material.toKeyLight.fromArray(toLamp).transformDirection(this.worldFromPiece);
    }
    if (shadow) {
      const cubeFromMesh = shadow.cubeFromPiece.clone().multiply(pieceFromWorld);
      Object.assign(material.uniforms.lightMap ?? {}, { value: shadow.texture });
      Object.assign(material.uniforms.shadowFromMesh ?? {}, {
        value: cubeFromMesh.multiply(part.matrixWorld),
      });
    }
  };

  dispose(): void {
    [...this.#dressed.keys()].forEach((part) => this.#undress(part));
    this.#shadow?.texture.dispose();
    this.#shadow = this.#report = undefined;
  }

  #undress(part: Drawn): void {
    const own = this.#dressed.get(part)?.own;
    if (own) {
      part.material.dispose();
      part.material = own;
      this.#dressed.delete(part);
    }
  }

  #specOf(part: Drawn, { cut, toLamp, values, clay }: Report, depths?: DataTexture): MaterialSpec {
    let { spec } = part.material;
    const { light, baseColor, normal, relief, ...others } = spec.maps ?? {};
    const maps = { ...(normal && { normal }), ...(relief && { relief }) };
    const hasNormals = part.geometry.hasAttribute("normal");
    const lit = hasNormals || (toLamp !== null && part instanceof this.kit.Mesh);
    const relit = { shading: lit ? "lit" : "unlit", flatShading: !hasNormals } as const;
    const isMasked = spec.alphaMode === "mask";
    if (values.color === false) {
      const [albedo, roughness] = clay;
      const { doubleSided, tangents, normalScale, pointDiameter, toKeyLight, meshError } = spec;
      spec = {
        ...{ doubleSided, tangents, normalScale, pointDiameter, toKeyLight, meshError, roughness },
        ...(isMasked && { alphaMode: "mask", alphaCutoff: spec.alphaCutoff }),
        ...relit,
        shadowFromMesh: spec.shadowFromMesh,
        baseColor: [albedo, albedo, albedo, 1],
      };
    } else {
      Object.assign(maps, others);
    }
    Object.assign(maps, baseColor && (values.color !== false || isMasked) && { baseColor });
    if (toLamp) {
      const matte = spec.shading !== "lit" && { metallic: 0, roughness: 1 };
      spec = { ...spec, ...matte, ...relit, raked: true };
    }
    if (cut) {
      spec = { ...spec, cut: true, doubleSided: true };
    }
    // The part that is cut away must not leave its shadow.
    const shadows = depths ? { texture: depths } : (toLamp ?? cut) ? undefined : light;
    const shadowFromMesh = shadows && (spec.shadowFromMesh ?? new this.kit.Matrix4().elements);
    return { ...spec, shadowFromMesh, maps: { ...maps, ...(shadows && { light: shadows }) } };
  }
}
