import {
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  Group,
  type Material,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  type Ray,
  Raycaster,
  Vector3,
} from "three";

import type { ControlHit } from "../exhibit";
import { stages, type WorldMaterial } from "../world/material";
import type { World } from "../world/world";
import { type Draw, drawsIn, matrixFor } from "./draws";
import { LetteredShape, LetteringMesh } from "./lettering";
import type { PlotMaterial, Sight, Streams, WrittenPicture } from "./messages";

type AnyMesh = Mesh<BufferGeometry, Material>;
type LitMesh = Mesh<BufferGeometry, WorldMaterial>;

/** As ScenePass::add_layers: every sheet faintly, then their depth, then the nearest in full. */
const layerPasses = ["faint", "depth", "nearest"] as const;
type Pass = (typeof layerPasses)[number] | "whole";
const faint = 0.6;

const fingerPixels = 26;
const mostIdleMeshes = 400;
const streamWidths = { position: 3, normal: 3, uv: 2, uv1: 2, color: 4 } as const;

function geometryOf(streams: Streams<ArrayBuffer>): BufferGeometry {
  const geometry = new BufferGeometry();
  for (const [name, width] of Object.entries(streamWidths)) {
    const numbers = new Float32Array(streams[name as keyof typeof streamWidths]);
    if (numbers.length > 0 || name === "position") {
      geometry.setAttribute(name, new BufferAttribute(numbers, width));
    }
  }
  return geometry.setIndex(new BufferAttribute(new Uint32Array(streams.index), 1));
}

function opacityIn(pass: Pass, alpha: number): number {
  return pass === "faint" ? faint : pass === "nearest" ? (1 - faint) / (1 - faint * alpha) : 1;
}

/** Shows what the worker's nodes show, and says which of them a ray meets. */
export class Picture {
  readonly group = new Group();
  #draws: Draw[] = [];
  #shown: [Draw, AnyMesh][] = [];
  #shapes = new Map<number, BufferGeometry | LetteredShape>();
  #materials = new Map<number, PlotMaterial>();
  /** By all that makes a material, since making one anew may compile its shaders anew. */
  readonly #pools = new Map<string, { meshes: AnyMesh[]; used: number }>();
  readonly #probe = new Mesh(undefined, new MeshBasicMaterial({ side: DoubleSide }));
  #sight?: Sight;
  #root?: Matrix4;

  constructor(private readonly world: World) {
    this.group.matrixAutoUpdate = false;
    world.scene.add(this.group);
  }

  /** Without a picture, the last one holds for this sight too. */
  take(written: WrittenPicture | null, sight: Sight): void {
    this.#sight = sight;
    if (!written) {
      return;
    }
    this.#draws = drawsIn(written.draws);
    this.#root = new Matrix4().fromArray(written.root);
    for (const [id, mesh] of written.meshes) {
      this.#shapes.get(id)?.dispose(); // a new worker counts from the start
      this.#shapes.set(id, "glyphs" in mesh ? new LetteredShape(mesh) : geometryOf(mesh));
    }
    written.materials.forEach(([id, material]) => this.#materials.set(id, material));
    this.#keepOnly(this.#draws);

    this.#pools.forEach((pool) => (pool.used = 0));
    this.#shown = this.#draws.flatMap((draw, order) =>
      this.#meshesFor(draw, order, written).map((mesh): [Draw, AnyMesh] => [draw, mesh]),
    );
    const spares = this.group.children.length - this.#shown.length > mostIdleMeshes;
    for (const { meshes, used } of this.#pools.values()) {
      meshes.forEach((mesh, index) => (mesh.visible = index < used));
      for (const mesh of spares ? meshes.splice(used) : []) {
        mesh.removeFromParent().material.dispose();
      }
    }
  }

  /** Before each frame. A figure that was fitted to the screen stays there until it is fitted again. */
  follow(worldFromEye: Matrix4, eye: Vector3, hovered: number | null, now: Sight): void {
    const then = new Vector3(...(this.#sight?.eye ?? []));
    const screen = this.#sight?.screen;
    this.group.matrix.identity();
    if (screen) {
      const { right, up } = now.screen ?? screen;
      const share = Math.min(right / screen.right, up / screen.up);
      this.group.matrix
        .fromArray(screen.worldFromEye)
        .invert()
        .premultiply(new Matrix4().makeScale(share, share, 1))
        .premultiply(worldFromEye);
    }
    for (const [draw, mesh] of this.#shown) {
      mesh.matrix.copy(matrixFor(draw, then, screen ? then : eye));
      if (!(mesh instanceof LetteringMesh)) {
        const glow = draw.glows && draw.target === hovered ? 1 : 0;
        (mesh as LitMesh).material.highlight = Math.max(draw.highlight, glow);
      }
    }
    this.group.updateMatrixWorld(true);
  }

  get worldFromRoot(): Matrix4 | undefined {
    return this.#root?.clone().premultiply(this.group.matrix);
  }

  /** The node that stands for the whole piece. */
  get piece(): number | null {
    return this.#draws.find(({ touch }) => touch === "piece")?.target ?? null;
  }

  pick(ray: Ray): ControlHit | null {
    const caster = new Raycaster(ray.origin, ray.direction);
    let nearest: ControlHit | null = null;
    for (const { mesh, matrix, touch, target } of this.group.visible ? this.#draws : []) {
      const shape = this.#shapes.get(mesh);
      if (touch === "none" || !(shape instanceof BufferGeometry)) {
        continue;
      }
      this.#probe.geometry = shape;
      this.#probe.matrixWorld.multiplyMatrices(this.group.matrix, matrix);
      const [hit = touch === "handle" ? this.#nearMiss(ray) : null] = caster.intersectObject(
        this.#probe,
      );
      if (hit && hit.distance < caster.far) {
        const { distance, point } = hit;
        const control = touch === "piece" ? "" : String(target);
        nearest = { control, distance, point, handle: touch === "handle" };
        caster.far = distance;
      }
    }
    return nearest;
  }

  /** To a surface, curve or point, and past lettering and the walls of the box. */
  distanceToLit(ray: Ray): number | null {
    const caster = new Raycaster(ray.origin, ray.direction);
    for (const { mesh, matrix, material, tint } of this.#draws) {
      const shape = this.#shapes.get(mesh);
      const isLit = this.#materials.get(material)?.shading === "lit" && tint.w > 0;
      if (isLit && shape instanceof BufferGeometry) {
        this.#probe.geometry = shape;
        this.#probe.matrixWorld.multiplyMatrices(this.group.matrix, matrix);
        caster.far = caster.intersectObject(this.#probe)[0]?.distance ?? caster.far;
      }
    }
    return caster.far < Infinity ? caster.far : null;
  }

  dispose(): void {
    this.group.removeFromParent();
    this.#keepOnly([]);
    this.#pools.forEach(({ meshes }) => meshes.forEach((mesh) => mesh.material.dispose()));
  }

  /** However small a screen shows the probed handle, a finger can take it. */
  #nearMiss(ray: Ray): { distance: number; point: Vector3 } | null {
    const { geometry, matrixWorld } = this.#probe;
    const ball = geometry.boundingSphere?.clone().applyMatrix4(matrixWorld);
    const reach =
      fingerPixels * (this.#sight?.pixel ?? 0) * ray.origin.distanceTo(ball?.center ?? ray.origin);
    const point =
      ball &&
      ball.radius < reach &&
      ray.intersectSphere(ball.set(ball.center, reach), new Vector3());
    return point ? { distance: point.distanceTo(ray.origin), point } : null;
  }

  #keepOnly(draws: Draw[]): void {
    const meshes = new Set(draws.map(({ mesh }) => mesh));
    const materials = new Set(draws.map(({ material }) => material));
    for (const [id, shape] of this.#shapes) {
      if (!meshes.has(id)) {
        shape.dispose();
        this.#shapes.delete(id);
      }
    }
    this.#materials = new Map([...this.#materials].filter(([id]) => materials.has(id)));
  }

  #pooled<Kind extends AnyMesh>(key: string, make: () => Kind): Kind {
    const pool = this.#pools.get(key) ?? { meshes: [], used: 0 };
    this.#pools.set(key, pool);
    if (pool.used === pool.meshes.length) {
      const mesh = make();
      mesh.matrixAutoUpdate = false;
      pool.meshes.push(mesh);
      this.group.add(mesh);
    }
    return pool.meshes[pool.used++] as Kind;
  }

  #meshesFor(
    { mesh, material, tint }: Draw,
    order: number,
    { toKeyLight }: WrittenPicture,
  ): AnyMesh[] {
    const shape = this.#shapes.get(mesh);
    const own = this.#materials.get(material);
    if (!shape || !own || tint.w <= 0) {
      return [];
    }
    if (shape instanceof LetteredShape) {
      const lettered = this.#pooled("lettering", () => new LetteringMesh());
      shape.showOn(lettered, tint);
      return [lettered];
    }
    const blends = own.alphaMode === "blend" || tint.w < 1;
    const alpha = tint.w * (own.alphaMode === "blend" ? (own.baseColor?.[3] ?? 1) : 1);
    const vertexColors = shape.hasAttribute("color");
    const passes: readonly Pass[] = own.layered && blends ? layerPasses : ["whole"];
    return passes.map((pass) => {
      const spec = { ...own, vertexColors, tint: [1, 1, 1, blends ? 0 : 1] as const };
      const shown = this.#pooled(pass + JSON.stringify(spec), () => this.#litMesh(spec, pass));
      shown.geometry = shape;
      if (pass !== "whole") {
        // Within a pass, sheets keep the order of the list.
        const place = layerPasses.indexOf(pass) + order / this.#draws.length;
        shown.renderOrder = stages.blended + (1 + place) / 10;
      }
      shown.material.tint.copy(tint).setW(tint.w * opacityIn(pass, alpha));
      shown.material.toKeyLight.set(...toKeyLight);
      return shown;
    });
  }

  #litMesh(spec: PlotMaterial, pass: Pass): LitMesh {
    const material = this.world.material(spec);
    const mesh = new Mesh(new BufferGeometry(), material);
    mesh.renderOrder = material.stage;
    if (pass !== "whole") {
      material.forceSinglePass = true;
      material.depthWrite = pass === "depth";
      material.colorWrite = pass !== "depth";
    }
    return mesh;
  }
}
