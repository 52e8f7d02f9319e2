import {
  type AnimationAction,
  AnimationMixer,
  Matrix4,
  type Object3D,
  Quaternion,
  type Raycaster,
  Vector2,
  Vector3,
  Vector4,
} from "three";

import type { Rectangle, Vec2 } from "../manifest";
import type { Drawn, LoadedGltf } from "./gltf";

/** What exhibits/publish/ puts in the `extras` of a node. */
interface Extras {
  role?: "turntable" | "shadow" | "surface" | "pickShape" | "headsetOnly" | "mark";
  cutaway?: readonly number[];
  billboard?: "full" | "upright";
  picks?: false;
  /** Its child is the overview of this surface of a large model. */
  standsInFor?: number;
  /** A wall map: the ground that it shows, and where that lies on it. */
  map?: { ground: Rectangle; board: Rectangle };
}

export interface Sight {
  readonly eye: Vector3;
  readonly inHeadset: boolean;
}

/** What the tools do to a piece while any is on. It then keeps its pose of rest. */
export interface Studied {
  /** Gives a part of the piece the material that the tools call for. */
  dress(part: Drawn): void;
  /** The shadow on its plinth is no longer true. */
  readonly isAltered: boolean;
  readonly wantsFinest: boolean;
}

/** What a visitor has done to an exhibit, whichever grade of it is shown. */
export class Pose {
  /** From the piece at rest to the piece as it is turned, in the world. */
  readonly turned = new Matrix4();
  shadow = 1;
  seconds = 0;
  highlight = 0;
  showsSurface = true;
  studied: Studied | null = null;
}

export interface ModelHit {
  distance: number;
  point: Vector3;
  /** On the part that turns. */
  onPiece: boolean;
  /** On a wall map, the spot of the building that the point stands for. */
  mapSpot?: Vec2;
}

/** No camera sees it. A headset's eyes have 1 and 2. */
const raysOnlyLayer = 3;

const extrasOf = (node: Object3D) => node.userData as Extras;

function lineOf(node: Object3D): Object3D[] {
  return node.parent ? [node, ...lineOf(node.parent)] : [node];
}

/** Moves a point from one rectangle to its like in another, and keeps it within. */
function mapped(point: Vector2, from: Rectangle, to: Rectangle): Vector2 {
  const corner = (of: Rectangle, offset: number) => new Vector2().fromArray(of, offset);
  const span = (of: Rectangle) => corner(of, 2).sub(corner(of, 0));
  const share = point.clone().sub(corner(from, 0)).divide(span(from)).clampScalar(0, 1);
  return share.multiply(span(to)).add(corner(to, 0));
}

/** One grade of a room or an exhibit, as it stands in the scene. */
export class Model {
  readonly root: Object3D;
  /** Of a large model, by surface. Its clusters are drawn in their materials. */
  readonly standIns = new Map<number, Drawn>();
  readonly #drawn: readonly Drawn[];
  readonly #action: AnimationAction | undefined;
  /** The nodes that have something to follow, with their places at rest. */
  readonly #marked: { node: Object3D; rest: Matrix4 }[] = [];

  constructor({ root, drawn, clip }: LoadedGltf) {
    this.root = root;
    this.#drawn = drawn;
    this.#action = clip && new AnimationMixer(root).clipAction(clip);
    root.traverse((node) => {
      const { role, cutaway, billboard, standsInFor } = extrasOf(node);
      if (standsInFor !== undefined) {
        this.standIns.set(standsInFor, node.children[0] as Drawn);
      } else if (role === "pickShape") {
        node.visible = false;
      } else if (role ?? cutaway ?? billboard) {
        this.#marked.push({ node, rest: node.matrixWorld.clone() });
      }
    });
  }

  get animated(): boolean {
    return this.#action !== undefined;
  }

  /** Rays still meet them, and tools still dress them. */
  hideStandIns(hidden: boolean): void {
    this.standIns.forEach(({ layers }) => layers.set(hidden ? raysOnlyLayer : 0));
  }

  follow({ eye, inHeadset }: Sight, pose: Pose): void {
    const { studied } = pose;
    if (pose.seconds > 0 && !studied) {
      this.#action?.play().getMixer().setTime(pose.seconds);
    } else {
      this.#action?.stop(); // which leaves it in its pose of rest
    }
    for (const { material } of this.#drawn) {
      material.highlight = material.glows ? pose.highlight : 0;
    }
    for (const { node, rest } of this.#marked) {
      const { role, cutaway, billboard } = extrasOf(node);
      node.visible =
        (!cutaway || new Vector4().fromArray(cutaway).dot(new Vector4(eye.x, eye.y, eye.z)) >= 0) &&
        (role !== "headsetOnly" || inHeadset) &&
        (role !== "surface" || pose.showsSurface);
      if (role === "turntable") {
        place(node, rest.clone().premultiply(pose.turned));
        if (studied) {
          node.traverse(
            (each) => "geometry" in each && each.visible && studied.dress(each as Drawn),
          );
        }
      } else if (role === "shadow") {
        const shadow = studied?.isAltered ? 0.35 : pose.shadow;
        node.traverse((each) => (each as Partial<Drawn>).material?.tint.setW(shadow));
      } else if (role === "mark") {
        markVisitor(node, eye);
      }
      if (billboard) {
        place(node, facing(rest, eye, billboard === "upright"));
      }
    }
  }

  /** It need not be in the scene, but must have followed the eye. */
  pick(caster: Raycaster): ModelHit | null {
    this.root.updateMatrixWorld();
    caster.layers.enable(raysOnlyLayer);
    const targets = this.#drawn.filter(
      (object) =>
        extrasOf(object).picks !== false &&
        lineOf(object).every((node) => node.visible || extrasOf(node).role === "pickShape"),
    );
    const hit = caster.intersectObjects(targets, false).find(({ object, point }) => {
      const { cut } = (object as Drawn).material;
      return !cut || point.dot(cut) + cut.w <= 0;
    });
    if (!hit) {
      return null;
    }
    const line = lineOf(hit.object);
    const found: ModelHit = {
      distance: hit.distance,
      point: hit.point,
      onPiece: line.some((node) => extrasOf(node).role === "turntable"),
    };
    for (const node of line) {
      const { map } = extrasOf(node);
      if (map) {
        const { x, y } = node.worldToLocal(hit.point.clone());
        found.mapSpot = mapped(new Vector2(x, y), map.board, map.ground).toArray();
      }
    }
    return found;
  }
}

function place(node: Object3D, inWorld: Matrix4): void {
  node.matrixAutoUpdate = false;
  node.matrix.copy(node.parent?.matrixWorld ?? new Matrix4()).invert();
  node.matrix.multiply(inWorld);
  node.updateMatrixWorld(true);
}

function facing(rest: Matrix4, eye: Vector3, upright: boolean): Matrix4 {
  const [position, scale] = [new Vector3(), new Vector3()];
  rest.decompose(position, new Quaternion(), scale);
  const from = upright ? eye.clone().setY(position.y) : eye;
  return new Matrix4()
    .lookAt(from, position, new Vector3(0, 1, 0))
    .scale(scale)
    .setPosition(position);
}

function markVisitor(mark: Object3D, eye: Vector3): void {
  const map = lineOf(mark).find((node) => extrasOf(node).map);
  const { ground, board } = (map && extrasOf(map).map) ?? {};
  if (ground && board) {
    const { x, y } = mapped(new Vector2(eye.x, eye.z), ground, board);
    mark.position.set(x, y, 0);
  }
}
