import {
  CustomBlending,
  DoubleSide,
  FrontSide,
  type IUniform,
  Matrix4,
  OneFactor,
  OneMinusSrcAlphaFactor,
  RedFormat,
  ShaderMaterial,
  type Texture,
  Vector3,
  Vector4,
  VideoTexture,
  ZeroFactor,
} from "three";

import type { Mat4, Vec3 } from "../manifest";
import { accentKeys, type Lighting } from "./lighting";
import { baked, text, unlit } from "./shaders/flat";
import { lit } from "./shaders/lit";
import { vertexShader } from "./shaders/vertex";

type Vec4 = readonly [number, number, number, number];

/** The first five in the order of the shaders' `uvRows`. */
const mapNames = [
  "baseColor",
  "metallicRoughness",
  "normal",
  "occlusion",
  "emissive",
  "light",
  "relief",
] as const;

export interface MapSpec {
  readonly texture: Texture;
  readonly secondUvs?: boolean;
  /** Three columns, which are applied to (u, v, 1). */
  readonly transform?: readonly number[];
}

/** render::Material, with what a draw adds to it. Colours are linear. */
export interface MaterialSpec<Map = MapSpec> {
  readonly shading: "lit" | "unlit" | "text" | "baked";
  readonly baseColor?: Vec4;
  readonly metallic?: number;
  readonly roughness?: number;
  readonly emissive?: Vec3;
  readonly normalScale?: number;
  readonly occlusionStrength?: number;
  readonly transmission?: number;
  readonly alphaMode?: "opaque" | "mask" | "blend";
  readonly alphaCutoff?: number;
  readonly doubleSided?: boolean;
  readonly decal?: boolean;
  readonly inFloor?: boolean;
  readonly shadowFromMesh?: Mat4;
  readonly backColor?: Vec3;
  readonly coordinateLines?: number;
  readonly sheen?: number;
  /** Whether it has a plane, which is then `WorldMaterial.cut`. */
  readonly cut?: boolean;
  readonly raked?: boolean;
  readonly foremost?: boolean;
  readonly maps?: Partial<Record<(typeof mapNames)[number], Map>>;

  readonly tint?: Vec4;
  readonly toKeyLight?: Vec3;
  readonly glows?: boolean;
  readonly meshError?: number;
  readonly flatShading?: boolean;
  readonly vertexColors?: boolean;
  readonly tangents?: boolean;
  /** In metres, for a mesh of points. */
  readonly pointDiameter?: number;
  /** Its positions are directions. */
  readonly distant?: boolean;
}

/** Values for `renderOrder`, as render::DrawStage. */
export const stages = { backdrop: -1, opaque: 0, baked: 1, decal: 2, blended: 3, text: 4 };

function stageOf(spec: MaterialSpec): number {
  if (spec.distant || spec.shading === "text") {
    return spec.distant ? stages.backdrop : stages.text;
  }
  if (spec.alphaMode === "blend" || (spec.transmission ?? 0) > 0 || (spec.tint?.[3] ?? 1) < 1) {
    return spec.decal ? stages.decal : stages.blended;
  }
  return spec.shading === "baked" ? stages.baked : stages.opaque;
}

function definesOf(spec: MaterialSpec, blends: boolean): Record<string, string | boolean> {
  const maps = Object.entries(spec.maps ?? {});
  const color = new Vector3().fromArray(spec.baseColor ?? [1, 1, 1]);
  const accentForm = accentKeys.findIndex((key) => key.distanceTo(color) < 1e-4);
  const colorMap = spec.maps?.baseColor?.texture;
  return {
    ...Object.fromEntries(maps.map(([name]) => [`MAP_${name}`, true])),
    [spec.shading.toUpperCase()]: true,
    LIFT:
      spec.shading === "text" ? "0.0012" : spec.decal ? "0.0006" : spec.foremost ? "0.45" : "0.0",
    CUT: spec.cut === true,
    RAKED: spec.raked === true,
    CHANNELS: colorMap?.format === RedFormat ? "rrrr" : "rgba",
    VIDEO: colorMap instanceof VideoTexture,
    UV_CHOICES: maps.some(([, map]) => map.secondUvs === true || map.transform !== undefined),
    ACCENT_FORM: accentForm >= 0 && String(accentForm),
    BLENDED: blends,
    MASKED: spec.alphaMode === "mask",
    USES_ALPHA: spec.alphaMode === "blend",
    BACK_COLOR: spec.backColor !== undefined,
    COORDINATE_LINES: (spec.coordinateLines ?? 0) > 0,
    SHEEN: (spec.sheen ?? 0) > 0,
    SELF_SHADOW: spec.shadowFromMesh !== undefined,
    IN_FLOOR: spec.inFloor === true,
    TANGENTS: spec.tangents === true,
    POINTS: spec.pointDiameter !== undefined,
    DISTANT: spec.distant === true,
  };
}

function uniformsOf(spec: MaterialSpec): Record<string, IUniform> {
  const uvRows = mapNames.slice(0, 5).flatMap((name) => {
    const map = spec.maps?.[name];
    const [a, b, c, d, e, f] = map?.transform ?? [1, 0, 0, 1, 0, 0];
    return [new Vector4(a, c, e, map?.secondUvs ? 1 : 0), new Vector4(b, d, f, 0)];
  });
  const values: Record<string, unknown> = {
    ...Object.fromEntries(mapNames.map((name) => [`${name}Map`, spec.maps?.[name]?.texture])),
    uvRows,
    baseColor: new Vector4(...(spec.baseColor ?? [1, 1, 1, 1])),
    metallic: spec.metallic ?? 0,
    roughness: spec.roughness ?? 0.5,
    emissive: new Vector3(...(spec.emissive ?? [0, 0, 0])),
    backColor: new Vector3(...(spec.backColor ?? [0, 0, 0])),
    normalScale: spec.normalScale ?? 1,
    occlusionStrength: spec.occlusionStrength ?? 1,
    transmission: spec.transmission ?? 0,
    alphaCutoff: spec.alphaCutoff ?? 0.5,
    coordinateLines: spec.coordinateLines ?? 0,
    sheen: spec.sheen ?? 0,
    shadowFromMesh: spec.shadowFromMesh
      ? new Matrix4().fromArray(spec.shadowFromMesh)
      : new Matrix4(),
    meshError: spec.meshError ?? 0,
    pointDiameter: spec.pointDiameter ?? 0,
  };
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]));
}

/** The program's shaders. A mesh may have the attributes position, normal, uv, uv1 and color. */
export class WorldMaterial extends ShaderMaterial {
  /** The `renderOrder` for what it is drawn on. */
  readonly stage: number;
  /** Multiplies the colour. Its alpha counts only if the material blends. */
  readonly tint: Vector4;
  readonly toKeyLight: Vector3;
  readonly glows: boolean;
  /** A plane in the world, past which nothing is drawn or picked. */
  readonly cut: Vector4 | null;
  /** Read by three.js. */
  readonly flatShading: boolean;
  readonly #highlight = { value: 0 };

  constructor(
    readonly spec: MaterialSpec,
    lighting: Lighting,
  ) {
    const stage = stageOf(spec);
    const blends = stage !== stages.opaque && stage !== stages.baked;
    super({
      vertexShader,
      fragmentShader: { lit, unlit, text, baked }[spec.shading],
      defines: definesOf(spec, blends),
      vertexColors: spec.vertexColors === true,
      side: spec.doubleSided ? DoubleSide : FrontSide,
      // The far side of a see-through solid must be drawn before its near side.
      forceSinglePass: spec.shading !== "lit",
      transparent: blends,
      depthWrite: !blends,
      alphaToCoverage: spec.alphaMode === "mask" && !blends,
    });
    if (blends || this.alphaToCoverage) {
      // The canvas stays opaque, or the page would show through it.
      this.blending = CustomBlending;
      this.blendSrc = this.blendDstAlpha = OneFactor;
      this.blendDst = blends ? OneMinusSrcAlphaFactor : ZeroFactor;
      this.blendSrcAlpha = ZeroFactor;
    }
    this.stage = stage;
    this.tint = new Vector4(...(spec.tint ?? [1, 1, 1, 1]));
    this.toKeyLight = new Vector3(...(spec.toKeyLight ?? [0.36, 0.8, 0.48]));
    this.glows = spec.glows !== false;
    this.cut = spec.cut ? new Vector4() : null;
    this.flatShading = spec.flatShading === true;
    this.uniforms = {
      ...lighting.uniforms,
      ...uniformsOf(spec),
      tint: { value: this.tint },
      toKeyLight: { value: this.toKeyLight },
      cut: { value: this.cut },
      highlight: this.#highlight,
    };
  }

  /** For the next draw. `scale` is from the units of its `error` to metres. */
  suitCluster(error: number, scale: number): void {
    const { meshError, pointDiameter } = this.uniforms;
    const matters = this.spec.shadowFromMesh ?? this.spec.pointDiameter;
    if (matters !== undefined && meshError && pointDiameter) {
      meshError.value = error;
      pointDiameter.value = 2 * error * scale;
      this.uniformsNeedUpdate = true;
    }
  }

  /** From 0 to 1: a glow in the accent colour, for a hover or a press. */
  get highlight(): number {
    return this.#highlight.value;
  }

  set highlight(value: number) {
    this.#highlight.value = value;
  }
}
