// The tools of one piece. Their rules are exhibits/study/, which runs in a worker: this only tells
// that what the visitor does, and shows what it reports.
import type { Matrix4, Quaternion, Ray, Vector3 } from "three";

import type { ControlEvent, ControlHit, Moment } from "../exhibit";
import type { Setting } from "../kinds/part";
import type { Kit } from "../kinds/studying";
import type { JsonObject, Study, Vec3 } from "../manifest";
import { Look } from "./look";
import { Marks } from "./marks";
import type { Act, PlainRay, Report, Values } from "./messages";
import { Panel } from "./panel";
import { Refusal, Specimen } from "./specimen";

const textPixels = 16;
const textRadiansInHeadset = 0.026;

export class Workbench {
  readonly #marks: Marks;
  readonly #look: Look;
  readonly #panel: Panel;
  readonly #worldFromPiece: Matrix4;
  #specimen?: Specimen;
  #report?: Report;
  #acts: Act[] = [];
  #work: Promise<void> = Promise.resolve();
  #refusal = "";
  #moment?: Moment;
  #sight: { eye: Vector3; textAngle: number };
  #lit: string | null = null;
  /** Turns the pointer's ray to the handle's middle, so that the handle does not jump. */
  #grip: Quaternion | null = null;

  constructor(
    private readonly kit: Kit,
    private readonly setting: Setting,
    private readonly study: Study,
    private readonly values: Values,
    panelRoot: HTMLElement,
  ) {
    const { world } = setting.visit;
    const size = new kit.Vector3(...study.max).distanceTo(new kit.Vector3(...study.min));
    this.#marks = new Marks(kit, world, size);
    this.#worldFromPiece = this.#marks.root.matrix.fromArray(study.frame);
    this.#look = new Look(kit, world, this.#worldFromPiece);
    this.#sight = { eye: new kit.Vector3(0, 0, 1), textAngle: textRadiansInHeadset };
    this.#panel = new Panel(panelRoot, setting.host, study, values, {
      press: (key) => this.#act({ key }),
      set: (changed) => {
        Object.assign(values, changed);
        setting.host.changed();
        this.#act({});
      },
      nudge: (handle, right, up) => this.#nudge(handle, right, up),
    });
  }

  /** Call it when the values have been changed. */
  follow(): void {
    this.#showPanel();
    if (this.#isOn || this.#specimen) {
      this.#act({});
    }
  }

  update(moment: Moment): boolean {
    const { visit, exhibit } = this.setting;
    this.#moment = moment;
    this.#worldFromPiece
      .fromArray(this.study.frame)
      .premultiply(visit.world.pieceMatrix(exhibit.id));
    this.#marks.root.matrixWorldNeedsUpdate = true;
    const { spot, target } = exhibit.viewpoint;
    const reach = 1.5 * Math.hypot(spot[0] - target[0], spot[1] - target[2]);
    const distance = moment.eye.distanceTo(new this.kit.Vector3(...target));
    this.#marks.handled.visible =
      visit.focus?.id === exhibit.id ||
      Math.hypot(moment.eye.x - target[0], moment.eye.z - target[2]) <= reach;
    const eye = moment.eye.clone().applyMatrix4(this.#worldFromPiece.clone().invert());
    const textAngle = moment.inHeadset ? textRadiansInHeadset : textPixels / moment.pixelsPerRadian;
    const moved = eye.distanceTo(this.#sight.eye) / distance;
    if (moved + Math.abs(textAngle / this.#sight.textAngle - 1) / 10 > 0.002) {
      this.#sight = { eye, textAngle };
      if (this.#specimen && this.#marks.handled.visible) {
        this.#act({});
      }
    }
    return false;
  }

  pick(ray: Ray): ControlHit | null {
    const hits = Object.entries(this.#marks.handled.visible ? this.#handles() : {}).map(
      ([control, point]) => {
        const distance = point.distanceTo(ray.origin);
        const ems = ray.distanceToPoint(point) / distance / this.#sight.textAngle;
        return { control, point, distance, handle: true, foremost: true, ems };
      },
    );
    const [nearest] = hits.sort((a, b) => a.ems - b.ems);
    return nearest && nearest.ems < 1.3 ? nearest : null;
  }

  onPointer({ action, hit, ray }: ControlEvent, takesClicks: boolean): void {
    if (!hit.handle) {
      if (takesClicks && action === "click" && hit.control === "") {
        this.#act({ click: this.#ownRay(ray) });
      }
    } else if (action === "press") {
      const toMiddle = hit.point.clone().sub(ray.origin).normalize();
      this.#grip = new this.kit.Quaternion().setFromUnitVectors(ray.direction, toMiddle);
    } else if (action === "drag" && this.#grip) {
      const pulled = ray.clone();
      pulled.direction.applyQuaternion(this.#grip);
      this.#act({ drag: hit.control, ray: this.#ownRay(pulled) });
    } else {
      this.#grip = null;
      this.#lit = action === "hover_leave" || action === "cancel" ? null : hit.control;
      this.#act({});
    }
  }

  inspect(): JsonObject {
    const handles = Object.entries(this.#handles()).map(([name, at]) => [name, at.toArray()]);
    return { ...this.#report?.readings, handles: Object.fromEntries(handles) as JsonObject };
  }

  /** The reply of the console's `measure`, or why there is none. */
  async measure(rays: Ray[]): Promise<JsonObject | string> {
    if (this.#moment) {
      this.update(this.#moment);
    }
    this.#refusal = "";
    this.#act({ measure: rays.map((ray) => this.#ownRay(ray)) });
    await this.settled();
    const { length, units } = this.#report?.readings ?? {};
    const { tape_start: start, tape_end: end } = this.#handles();
    return (
      this.#refusal || { length, units, points: [start, end].map((at) => at?.toArray() ?? null) }
    );
  }

  async settled(): Promise<void> {
    for (let work; work !== this.#work;) {
      await (work = this.#work);
    }
  }

  /** It can be used again afterwards. */
  dispose(): void {
    this.#acts = [];
    this.#specimen?.dispose();
    this.#specimen = this.#report = undefined;
    this.#marks.dispose();
    this.#look.dispose();
    this.setting.visit.world.study(this.setting.exhibit.id, null);
  }

  get #isOn(): boolean {
    const { color, ...others } = this.values;
    return color === false || Object.values(others).some(Boolean);
  }

  #handles(): Record<string, Vector3> {
    const placed = (at: Vec3) => new this.kit.Vector3(...at).applyMatrix4(this.#worldFromPiece);
    const handles = Object.entries(this.#report?.handles ?? {});
    return Object.fromEntries(handles.map(([name, at]) => [name, placed(at)]));
  }

  #ownRay(ray: Ray): PlainRay {
    const { origin, direction } = ray.clone().applyMatrix4(this.#worldFromPiece.clone().invert());
    return { origin: origin.toArray(), direction: direction.toArray() };
  }

  #nudge(handle: string, right: number, up: number): void {
    const [point, moment] = [this.#handles()[handle], this.#moment];
    if (point && moment) {
      const step = new this.kit.Vector3(right, up, 0).applyQuaternion(moment.camera.quaternion);
      const toPoint = point.sub(moment.eye).normalize();
      const ray = this.setting.visit.lens.rayThrough(this.setting.visit.lens.middle);
      ray.set(moment.eye, toPoint.addScaledVector(step, this.#sight.textAngle).normalize());
      this.#act({ drag: handle, ray: this.#ownRay(ray) });
    }
  }

  /** Drags and redraws that are still waiting give way to the next. */
  #act(act: Act): void {
    const isRedraw = (each?: Act) => each !== undefined && Object.keys(each).length === 0;
    const last = this.#acts.at(-1);
    if (last && isRedraw(act)) {
      return;
    }
    if (isRedraw(last) || (last && "drag" in last && "drag" in act && last.drag === act.drag)) {
      this.#acts.pop();
    }
    this.#acts.push(act);
    this.#work = this.#work.then(() => this.#takeTurn());
  }

  async #takeTurn(): Promise<void> {
    const { visit, exhibit, host } = this.setting;
    const act = this.#acts.shift();
    if (!act) {
      return;
    }
    const specimen = (this.#specimen ??= new Specimen(this.kit, exhibit, this.study));
    this.#showPanel();
    try {
      const report = await specimen.ask(() => ({
        values: this.values,
        act,
        eye: this.#sight.eye.toArray(),
        textAngle: this.#sight.textAngle,
        lit: this.#lit,
        labelSize: this.#marks.labelSize,
        shades: this.#grip === null,
      }));
      if (Object.keys(act).length > 0) {
        Object.assign(this.values, report.values);
        visit.tookOver.send();
        visit.guide.hold();
        host.changed();
      }
      this.#show(report);
    } catch (error) {
      this.#refusal = error instanceof Error ? error.message : String(error);
      if (!(error instanceof Refusal) && specimen === this.#specimen) {
        this.dispose();
        visit.reportMissing(exhibit.title || exhibit.id);
      }
    }
    if (!this.#isOn && this.#acts.length === 0) {
      this.dispose();
    }
    this.#showPanel();
    host.redraw();
  }

  #show(report: Report): void {
    this.#report = report;
    this.#marks.follow(report, this.#reading());
    this.#look.follow(report);
    this.setting.visit.world.study(this.setting.exhibit.id, {
      dress: this.#look.dress,
      isAltered: (report.cut ?? report.toLamp) !== null,
      wantsFinest: report.toLamp !== null,
    });
  }

  #showPanel(): void {
    this.#panel.show(this.#reading(), this.#specimen !== undefined && !this.#report);
  }

  #reading(): string[] {
    const { host } = this.setting;
    const { units } = this.study;
    const length = this.#report?.label?.figure;
    if (length === undefined || units === "metres") {
      return length === undefined ? [] : [length];
    }
    if (units === "file_metres") {
      return [length, host.prompt("By the file's own scale")];
    }
    const figure =
      units === "pixels"
        ? host.prompt("{length} pixels", { length })
        : host.prompt("{length} units", { length });
    return [figure, host.prompt("True size unknown")];
  }
}
