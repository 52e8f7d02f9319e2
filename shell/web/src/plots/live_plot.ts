import { type Box3, Frustum, Matrix4, type Ray, Vector3 } from "three";

import type { Change, ControlEvent, ControlHit, Host, LiveExhibit, Moment } from "../exhibit";
import type { Exhibit, JsonObject } from "../manifest";
import { box3 } from "../world/stream";
import type { World } from "../world/world";
import type { Engine } from "./engine";
import { type Opening, pointerActions, type Report, type Sight, themes } from "./messages";
import { PlotPanel } from "./panel/panel";
import { Picture } from "./picture";
import { RemotePlot } from "./remote_plot";

/** From farther than this, the published drawing serves. */
const metresToWake = 10;
/** A move of the eye by less than this share of its distance leaves the labels where they are. */
const noticedMove = 0.01;
/** In CSS pixels. Where the plot has less height than this, its labels are smaller. */
const roomyHeight = 480;
const linesOfLayout = 720;

/** What the plots of one scene share. */
export interface Stage {
  world: World;
  engine: Engine;
  isPlain: boolean;
  /** The plot that has the focus. */
  lead: Exhibit | null;
}

export class LivePlot implements LiveExhibit {
  readonly #panel: PlotPanel;
  readonly #picture: Picture;
  readonly #remote: RemotePlot;
  readonly #box: Box3;
  #sight: Sight;
  #hovered: number | null = null;
  #expectsMotion = false;
  #toldState = "";

  constructor(
    private readonly exhibit: Exhibit,
    key: number,
    opening: Opening,
    private readonly stage: Stage,
    private readonly host: Host,
  ) {
    const { piece, viewpoint } = exhibit;
    const eye = [viewpoint.spot[0], viewpoint.target[1], viewpoint.spot[1]] as const;
    const off = { focused: false, pagePanel: false, pageEquation: false, inHeadset: false };
    this.#sight = { eye, ...off, pixel: 0, theme: 0 };
    this.#box = box3(piece);
    this.#picture = new Picture(stage.world);
    this.#remote = new RemotePlot(stage.engine, key, opening, this.#sight, {
      reported: (report, sight) => this.#take(report, sight),
      slow: (isSlow) => this.#panel.showWorking(isSlow),
      failed: (stopped) => this.#explainFailure(stopped),
    });
    this.#panel = new PlotPanel({
      prompt: (english, values) => host.prompt(english, values),
      tell: (action, topic) => {
        this.#panel.showFailure("");
        this.#remote.tell(action, topic);
      },
      stop: () => stage.engine.stop(),
    });
  }

  get panel(): HTMLElement {
    return this.#panel.element;
  }

  get isDrawn(): boolean {
    return this.#remote.report !== null;
  }

  displacement(): Matrix4 {
    const placement = new Matrix4().fromArray(this.exhibit.placement);
    return this.#picture.worldFromRoot?.multiply(placement.invert()) ?? new Matrix4();
  }

  pick(ray: Ray): ControlHit | null {
    return this.#picture.pick(ray);
  }

  distanceToDrawing(ray: Ray): number | null {
    return this.#picture.distanceToLit(ray);
  }

  onPointer({ action, pointer, hit, ray }: ControlEvent): void {
    if (action === "hover_enter" || action === "hover_leave") {
      const target = hit.control === "" ? this.#picture.piece : Number(hit.control);
      this.#hovered = action === "hover_enter" ? target : null;
      this.host.redraw();
    } else if (hit.control !== "") {
      const event = {
        do: "point",
        action: pointerActions.indexOf(action),
        pointer,
        target: Number(hit.control),
        distance: hit.distance,
        point: hit.point.toArray(),
        origin: ray.origin.toArray(),
        direction: ray.direction.toArray(),
      } as const;
      this.#remote.tell(event, action === "drag" ? `drag ${pointer}` : undefined);
    }
  }

  onFocus(focused: boolean): void {
    if (focused || this.stage.lead === this.exhibit) {
      this.stage.lead = focused ? this.exhibit : null;
    }
    if (this.#remote.isHalted && (focused || this.isDrawn)) {
      this.#remote.tell({ do: "wait", seconds: 0 });
    }
    this.host.redraw();
  }

  update(moment: Moment): boolean {
    const { camera, eye, seconds } = moment;
    const { isPlain, lead } = this.stage;
    const remote = this.#remote;
    this.#picture.group.visible = !isPlain || lead === null || lead === this.exhibit;
    const sight = this.#sightAt(moment);
    this.#picture.follow(camera.matrixWorld, eye, this.#hovered, sight);

    const clip = camera.matrixWorld.clone().invert().premultiply(camera.projectionMatrix);
    const inView =
      this.#picture.group.visible &&
      new Frustum().setFromProjectionMatrix(clip).intersectsBox(this.#box);
    const { changing = false, flowing = false, state } = remote.report ?? {};
    const still = this.host.reducedMotion() && Object.keys(state?.playing ?? {}).length === 0;
    const moves = !remote.isHalted && (changing || (flowing && inView && !still));
    // What is under way may have started something, whose time must not be lost.
    if (moves || (remote.isBusy && this.#expectsMotion)) {
      remote.pass(still ? 1000 : seconds);
    }

    if (JSON.stringify(sight) !== JSON.stringify(this.#sight)) {
      this.#sight = sight;
    }
    const isNear = inView && this.#box.distanceToPoint(eye) < metresToWake;
    remote.see(this.#sight, isNear || sight.focused);
    return moves;
  }

  state(): JsonObject {
    return this.#remote.report?.state ?? this.exhibit.state ?? {};
  }

  async apply({ values, fromStart, seconds, nearest }: Change): Promise<void> {
    this.#expectsMotion = true;
    await this.#remote.ask({ do: "apply", values, fromStart, seconds, nearest });
  }

  async param(name: string, value: number): Promise<void> {
    await this.apply({ values: { params: { [name]: value } } });
  }

  async inspect(): Promise<JsonObject> {
    return (await this.#remote.ask({ do: "inspect" })) as JsonObject;
  }

  settled(): Promise<void> {
    return this.#remote.settled();
  }

  dispose(): void {
    this.#remote.dispose();
    this.#picture.dispose();
  }

  #sightAt({ camera, eye, free, inHeadset, pixelsPerRadian }: Moment): Sight {
    const focused = this.stage.lead === this.exhibit;
    // A locked pointer cannot reach the page.
    const pagePanel = focused && !inHeadset && !document.pointerLockElement;
    const fitted = focused && this.stage.isPlain && !inHeadset;
    const isRoomy = free.height >= roomyHeight;
    const page = this.#panel.look;
    const labelScale = (isRoomy ? 0.95 : 0.78) * page.textScale;
    const last = new Vector3(...this.#sight.eye);
    const moved = last.distanceTo(eye) > noticedMove * this.#box.distanceToPoint(eye);
    return {
      eye: (moved || fitted ? eye : last).toArray(),
      focused,
      pagePanel,
      pageEquation: fitted && !isRoomy,
      inHeadset,
      pixel: pagePanel ? Number((labelScale / pixelsPerRadian).toPrecision(2)) : 0,
      theme: themes.indexOf(page.theme),
      screen: fitted
        ? {
            worldFromEye: camera.matrixWorld.toArray(),
            right: free.width / pixelsPerRadian / 2,
            up: free.height / pixelsPerRadian / 2,
            near: camera.near,
            textScale: Math.max(page.textScale, (labelScale * linesOfLayout) / free.height),
          }
        : undefined,
    };
  }

  #take(report: Report, sight: Sight): void {
    this.#expectsMotion = false;
    this.stage.world.hideExhibit(this.exhibit.id);
    this.#picture.take(report.picture, sight);
    this.#panel.element.classList.toggle("headed", !!sight.screen && !sight.pageEquation);
    if (report.wantsTyping) {
      document.exitPointerLock();
      this.host.glide();
      this.#panel.startTyping();
    }
    if (report.panel) {
      this.#panel.show(report.panel);
    }
    const state = JSON.stringify(report.state);
    if (state !== this.#toldState) {
      this.#toldState = state;
      this.host.changed();
    }
    if (report.picture || report.changing) {
      this.host.redraw();
    }
  }

  #explainFailure(stopped: boolean): string {
    const message = stopped
      ? this.host.prompt("That took too long, and was stopped. The plot stays as it was.")
      : this.host.prompt("The plot could not be worked out, and stays as it was.");
    this.#panel.showFailure(message);
    this.host.report(message);
    return message;
  }
}
