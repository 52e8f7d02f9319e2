import {
  Box3,
  Color,
  Frustum,
  MathUtils,
  Matrix4,
  type PerspectiveCamera,
  type Quaternion,
  type Ray,
  Raycaster,
  Scene as SceneGraph,
  Vector3,
  type WebGLRenderer,
} from "three";

import type { Scene } from "../manifest";
import type { View } from "./demand";
import type { Supplies } from "./gltf";
import { Lighting } from "./lighting";
import { type MaterialSpec, WorldMaterial } from "./material";
import type { ModelHit, Sight, Studied } from "./model";
import { StandingScene, type WorldEvents } from "./standing_scene";
import { Textures } from "./textures";

const glowsPerSecond = 8;

export interface Frame {
  /** With its matrices up to date. In a headset, the one that holds both eyes. */
  readonly camera: PerspectiveCamera;
  readonly pixelsPerRadian: number;
  /** Since the last frame. */
  readonly seconds: number;
  readonly focus: string | null;
  readonly inHeadset?: boolean;
  /** A plot of the plain surround has the view to itself. */
  readonly figureAlone?: boolean;
}

export interface Hit extends ModelHit {
  exhibit: string | null;
}

/** A software rasteriser is several times slower with anisotropic filtering. */
function anisotropyFor(renderer: WebGLRenderer): number {
  const gl = renderer.getContext();
  const names = gl.getExtension("WEBGL_debug_renderer_info");
  const name: unknown = gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  return /swiftshader|llvmpipe/i.test(String(name)) ? 1 : 8;
}

/** The published rooms and pieces, fetched to suit the camera. It draws no frames itself. */
export class World {
  readonly scene = new SceneGraph();
  readonly #supplies: Supplies;
  #standing: StandingScene | null = null;
  #view: View | null = null;
  #sight: Sight = { eye: new Vector3(), inHeadset: false };
  #hovered: string | null = null;
  #waiting: { what: "anything" | "whatIsInView"; resume: () => void }[] = [];

  constructor(
    renderer: WebGLRenderer,
    private readonly events: WorldEvents,
  ) {
    this.#supplies = { textures: new Textures(anisotropyFor(renderer)), lighting: new Lighting() };
    addEventListener("online", () => {
      this.#standing?.tryAgain();
      events.changed();
    });
  }

  enter(entry: Scene): void {
    this.#standing?.dispose();
    this.#view = null;
    this.#supplies.lighting.take(entry.environment);
    this.scene.background = new Color(...entry.environment.background);
    this.#standing = new StandingScene(entry, this.#supplies, {
      // Downloads go on between frames, which may be slow.
      changed: () => {
        this.#stream();
        this.events.changed();
      },
      failed: (name) => this.events.failed(name),
    });
    this.scene.add(this.#standing.group);
  }

  /** Call it before each frame. It returns true while something in view moves. */
  update({ camera, pixelsPerRadian, seconds, focus, inHeadset, figureAlone }: Frame): boolean {
    const standing = this.#standing;
    if (!standing) {
      return false;
    }
    const eye = new Vector3().setFromMatrixPosition(camera.matrixWorld);
    const clip = camera.matrixWorld.clone().invert().premultiply(camera.projectionMatrix);
    if (this.#view && focus !== this.#view.focus) {
      standing.tryAgain();
    }
    this.#view = {
      eye,
      frustum: new Frustum().setFromProjectionMatrix(clip),
      pixelsPerRadian,
      focus,
      figureAlone: figureAlone === true,
    };
    this.#sight = { eye, inHeadset: inHeadset === true };
    this.#supplies.lighting.uniforms.pixelsPerRadian.value = pixelsPerRadian;
    this.#stream();
    let moves = [...standing.faces.values()].some((face) => face.playing);
    for (const { exhibit, pose, shown, inView, group, scan } of standing.streams) {
      // In focus it is there to be looked at, so it does not glow.
      const glow = exhibit && exhibit.id === this.#hovered && exhibit.id !== focus ? 1 : 0;
      const step = glowsPerSecond * seconds;
      pose.highlight += MathUtils.clamp(glow - pose.highlight, -step, step);
      const animates = shown?.animated === true && !pose.studied;
      pose.seconds += animates ? seconds : 0;
      pose.showsSurface = !(exhibit && standing.faces.get(exhibit.id)?.replacesPicture);
      moves ||= Math.abs(pose.highlight - glow) > 1e-6 || (inView && animates);
      group.visible = inView && (!figureAlone || (!exhibit && inHeadset === true));
      if (group.visible && shown) {
        shown.follow(this.#sight, pose);
        scan?.show(shown, pose.turned);
      }
    }
    return moves;
  }

  /** Resolves once the room and all the pieces in view are as fine as the view needs. */
  firstPicture(): Promise<void> {
    return this.#until("whatIsInView");
  }

  /** Resolves once the latest view wants nothing more. */
  settled(): Promise<void> {
    return this.#until("anything");
  }

  /** Counted in exhibits. One that is too far away to be fetched counts as loaded. */
  progress(): { loaded: number; total: number } {
    const total = this.#standing?.entry.exhibits.length ?? 0;
    const streams = [...(this.#standing?.exhibits.values() ?? [])];
    const absent = streams.filter((stream) => !this.#view || (stream.lacking && stream.held < 0));
    return { loaded: total - absent.length, total };
  }

  stats(): { textureBytes: number; clusterBytes: number; clusterPrimitives: number } {
    const streams = this.#standing?.streams ?? [];
    const inView = streams.filter(({ group }) => group.visible);
    return {
      textureBytes: this.#supplies.textures.bytes,
      clusterBytes: streams.reduce((sum, { scan }) => sum + (scan?.bytes ?? 0), 0),
      clusterPrimitives: inView.reduce((sum, { scan }) => sum + (scan?.primitives ?? 0), 0),
    };
  }

  pick(ray: Ray): Hit | null {
    const caster = new Raycaster(ray.origin, ray.direction);
    caster.params.Points.threshold = caster.params.Line.threshold = 0.02;
    let nearest: Hit | null = null;
    for (const { box, coarsest, pose, exhibit, group } of this.#standing?.streams ?? []) {
      if (coarsest && group.visible && ray.intersectsBox(box)) {
        coarsest.follow(this.#sight, pose);
        const hit = coarsest.pick(caster);
        if (hit) {
          caster.far = hit.distance;
          nearest = { ...hit, exhibit: exhibit?.id ?? null };
        }
      }
    }
    return nearest;
  }

  hover(id: string | null): void {
    if (id !== this.#hovered) {
      this.#hovered = id;
      this.events.changed();
    }
  }

  /** For one that is drawn by somebody else from now on. */
  hideExhibit(id: string): void {
    const stream = this.#standing?.exhibits.get(id);
    if (stream) {
      stream.hidden = true;
    }
  }

  /** About the piece's middle, in the world's axes. */
  turn(id: string, rotation: Quaternion): void {
    const stream = this.#standing?.exhibits.get(id);
    if (!stream) {
      return;
    }
    const middle = stream.subject.getCenter(new Vector3());
    const turned = stream.pose.turned.makeRotationFromQuaternion(rotation);
    // It rises as it tilts, so that it never sinks into the plinth.
    const about = new Box3().copy(stream.subject).translate(middle.clone().negate());
    const lift = Math.max(about.clone().applyMatrix4(turned).max.y - about.max.y, 0);
    turned.setPosition(
      middle.clone().sub(middle.clone().applyQuaternion(rotation)).add({ x: 0, y: lift, z: 0 }),
    );
    stream.pose.shadow = 0.35 + 0.65 * Math.abs(rotation.w) ** 24;
  }

  study(id: string, studied: Studied | null): void {
    const stream = this.#standing?.exhibits.get(id);
    if (stream) {
      stream.pose.studied = studied;
    }
  }

  /** From the piece at rest to the piece as it is turned. */
  pieceMatrix(id: string): Matrix4 {
    return this.#standing?.exhibits.get(id)?.pose.turned.clone() ?? new Matrix4();
  }

  showVideo(id: string, video: HTMLVideoElement | null): void {
    this.#standing?.faces.get(id)?.showFilm(video, this.#supplies);
  }

  /** From 1. */
  showPage(id: string, page: number): void {
    this.#standing?.faces.get(id)?.turnTo(page - 1);
    this.#stream();
  }

  /** One that is lit as the present scene is. Whoever asks for it disposes of it. */
  material(spec: MaterialSpec): WorldMaterial {
    return new WorldMaterial(spec, this.#supplies.lighting);
  }

  #stream(): void {
    if (this.#view) {
      this.#standing?.follow(this.#view);
    }
    const due = this.#waiting.filter(({ what }) => !this.#standing?.lacks(what));
    this.#waiting = this.#waiting.filter((each) => !due.includes(each));
    due.forEach(({ resume }) => resume());
  }

  #until(what: "anything" | "whatIsInView"): Promise<void> {
    return new Promise((resume) => {
      this.#waiting.push({ what, resume });
      this.#stream();
    });
  }
}
