import { Group, Matrix4, PerspectiveCamera, Ray, Vector3, type WebGLRenderer } from "three";

import { CommandError } from "../exhibit";
import type { Page } from "../page/page";
import type { Display, Frames } from "../visit/frames";
import type { Pointer } from "../visit/router";
import type { Visit } from "../visit/visit";
import type { HeadsetInput, Input, TrackedPose } from "../walker";
import { Boards } from "./boards";
import { discard, Hand, Travel } from "./gear";

/** A controller, a hand or the gaze. */
interface Source {
  id: number;
  hand: Hand;
  pointer?: Pointer;
}

const firstPointerId = 10;
const menuButton = 5; // B or Y

function tracked({ position: at, orientation: turn }: XRRigidTransform): TrackedPose {
  return [at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w];
}

/** Not every browser's gamepad has the actuators. */
function tick(gamepad: Partial<Gamepad> | undefined): void {
  void gamepad?.hapticActuators?.[0]?.pulse(0.2, 10);
}

/** One WebXR session: its frames, its pointers, and what only its wearer sees. */
export class Wearing implements Display {
  readonly boards: Boards;
  private readonly playArea = new Group();
  private readonly camera = new PerspectiveCamera();
  private readonly travel: Travel;
  private readonly sources = new Map<XRInputSource, Source>();
  private nextId = firstPointerId;
  /** Good only during its own callback. */
  private frame: XRFrame | null = null;
  private lastTime: number | null = null;
  private recentred = false;
  private menuHeld = false;

  constructor(
    readonly session: XRSession,
    private readonly visit: Visit,
    frames: Frames,
    private readonly renderer: WebGLRenderer,
    private readonly page: Page,
    deskInput: () => Input,
  ) {
    const { cl_near: near, cl_far: far } = visit.preferences.values;
    this.playArea.matrixAutoUpdate = false;
    this.playArea.add(Object.assign(this.camera, { near: Math.min(near, 0.05), far }));
    this.travel = new Travel(visit.manifest.style.accent);
    visit.world.scene.add(this.playArea, this.travel);
    this.boards = new Boards(visit, page, this.playArea);
    visit.pickBoards = (ray) => this.boards.pick(ray);

    session.addEventListener("selectstart", ({ inputSource, frame }) => {
      const pointer = this.aim(inputSource, frame);
      if (pointer) {
        visit.router.press(pointer);
      }
    });
    session.addEventListener("selectend", ({ inputSource }) => {
      // The system's own menu also ends a press.
      visit.router.release(this.sourceOf(inputSource).id, session.visibilityState === "visible");
    });
    renderer.xr.getReferenceSpace()?.addEventListener("reset", () => (this.recentred = true));

    frames.use(this);
    renderer.xr.setAnimationLoop((time, frame) => {
      const seconds = Math.min((time - (this.lastTime ?? time)) / 1000, 0.5);
      this.lastTime = time;
      this.frame = frame;
      frames.run(seconds, { ...deskInput(), headset: this.read(frame) });
      this.frame = null;
    });
  }

  requestFrame(): void {
    // A headset's frames never stop.
  }

  arrange() {
    const { view } = this.visit;
    const { xr } = this.renderer;
    this.playArea.matrix.fromArray(view.worldFromTracking ?? new Matrix4().elements);
    this.playArea.updateMatrixWorld(true);
    xr.updateCamera(this.camera);
    this.travel.show(view);
    if (this.frame) {
      this.boards.update();
      this.aimAll(this.frame);
    }
    const camera = xr.getCamera();
    const eye = camera.cameras.at(0);
    const pixelsPerRadian = ((eye?.viewport.w ?? 1) * (eye?.projectionMatrix.elements[5] ?? 1)) / 2;
    return { camera, pixelsPerRadian, eases: false };
  }

  draw(): void {
    this.renderer.render(this.visit.world.scene, this.camera);
  }

  /** In the world, where the left and the right are tracked. */
  hands(): (Ray | null)[] {
    const held = [...this.sources].filter(([, { hand }]) => hand.visible);
    return ["left", "right"].map(
      (side) => held.find(([{ handedness }]) => handedness === side)?.[1].pointer?.ray ?? null,
    );
  }

  /** With the right hand, or else the left. */
  click(): void {
    const aimed = [...this.sources].filter(([, { pointer }]) => pointer);
    const pointer = (aimed.find(([{ handedness }]) => handedness === "right") ?? aimed[0])?.[1]
      .pointer;
    if (!pointer) {
      throw new CommandError("no controller is pointing; switch one on, or give a pixel");
    }
    this.visit.router.press(pointer);
    this.visit.router.release(pointer.id);
  }

  dispose(): void {
    this.renderer.xr.setAnimationLoop(null);
    this.visit.pickBoards = null;
    this.boards.dispose();
    discard(this.playArea);
    discard(this.travel);
  }

  private poseOf(space: XRSpace, frame: XRFrame): XRRigidTransform | undefined {
    const floor = this.renderer.xr.getReferenceSpace();
    return floor ? frame.getPose(space, floor)?.transform : undefined;
  }

  private read(frame: XRFrame): HeadsetInput {
    const floor = this.renderer.xr.getReferenceSpace();
    const head = floor && frame.getViewerPose(floor);
    const held = [...this.session.inputSources].filter(({ gamepad, hand }) => gamepad && !hand);
    const controllers = ["left", "right"].map((side) => {
      const source = held.find(({ handedness }) => handedness === side);
      const aim = source && this.poseOf(source.targetRaySpace, frame);
      // A touchpad comes first, and a stick after it.
      const [right = 0, back = 0] = source?.gamepad?.axes.slice(-2) ?? [];
      return aim ? { aim: tracked(aim), stick: [right, -back] as const } : null;
    });
    const menuHeld = held.some(({ gamepad }) => gamepad?.buttons.at(menuButton)?.pressed);
    if (menuHeld && !this.menuHeld) {
      this.page.toggleMenu();
    }
    const { recentred } = this;
    [this.menuHeld, this.recentred] = [menuHeld, false];
    return { head: head ? tracked(head.transform) : null, recentred, controllers };
  }

  private sourceOf(input: XRInputSource): Source {
    let source = this.sources.get(input);
    if (!source) {
      source = { id: this.nextId++, hand: new Hand(this.visit.manifest.style.accent) };
      this.sources.set(input, source);
      this.playArea.add(source.hand);
    }
    return source;
  }

  private aim(input: XRInputSource, frame: XRFrame): Pointer | undefined {
    const source = this.sourceOf(input);
    const pose = this.poseOf(input.targetRaySpace, frame);
    const own = pose && new Ray().applyMatrix4(new Matrix4().fromArray(pose.matrix));
    source.pointer = own && {
      id: source.id,
      ray: own.clone().applyMatrix4(this.playArea.matrix),
      aim: new Vector3().copy(own.direction),
      tolerance: 0.05, // radians
      travels: true,
    };
    return source.pointer;
  }

  private aimAll(frame: XRFrame): void {
    const { router, world, preferences } = this.visit;
    const floor = this.renderer.xr.getReferenceSpace();
    const present = [...this.session.inputSources];
    for (const [input, { id, hand }] of [...this.sources].filter(
      ([each]) => !present.includes(each),
    )) {
      router.lose(id);
      discard(hand);
      this.sources.delete(input);
    }
    for (const input of present) {
      const { id, hand } = this.sourceOf(input);
      const pose = this.poseOf(input.targetRaySpace, frame);
      const pointer = this.aim(input, frame);
      hand.visible = !!pose && input.targetRayMode === "tracked-pointer";
      if (!pose || !pointer || !floor) {
        router.lose(id);
        continue;
      }
      const before = router.under(id)?.name;
      router.move(pointer);
      const target = router.under(id);
      const joints =
        input.hand &&
        [...input.hand.values()].flatMap((joint) => frame.getJointPose?.(joint, floor) ?? []);
      hand.show(pose, joints ?? null, target?.distance ?? null, !!target?.name);
      if (target?.name && target.name !== before && preferences.values.vr_haptics) {
        tick(input.gamepad);
      }
    }
    world.hover(router.hovered?.exhibit ?? null);
  }
}
