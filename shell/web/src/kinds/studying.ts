import {
  BufferAttribute,
  BufferGeometry,
  CanvasTexture,
  DataTexture,
  Group,
  Matrix4,
  Mesh,
  Points,
  Quaternion,
  type Ray,
  Vector3,
  Vector4,
} from "three";

import { element } from "../dom";
import { CommandError, type ControlEvent, type Moment } from "../exhibit";
import type { Json, Study } from "../manifest";
import type { Values } from "../tools/messages";
import type * as Tools from "../tools/workbench";
import { loadFinestShape } from "../world/clusters/finest_shape";
import type { Part, Setting } from "./part";
import { listOf, numberIn } from "./values";

/** The tools are a bundle of their own, which must not bring a second three.js. */
const kit = {
  BufferAttribute,
  BufferGeometry,
  CanvasTexture,
  DataTexture,
  Group,
  Matrix4,
  Mesh,
  Points,
  Quaternion,
  Vector3,
  Vector4,
  loadFinestShape,
};
export type Kit = typeof kit;

const angles = [
  [-180, 180],
  [-90, 90],
] as const;
const fraction = [0, 1] as const;

function checkNumbers(key: string, value: Json, ranges: (readonly [number, number])[]): void {
  const numbers = listOf(key, value, ranges.length);
  ranges.forEach((range, at) => numberIn(key, numbers[at], ...range));
}

/** The state of a piece's tools. All that works them is fetched when the piece is first visited. */
export class Studying implements Part {
  readonly panel = element("div", { class: "study" });
  readonly values: Values;
  private bench?: Tools.Workbench;
  private fetching?: Promise<Tools.Workbench>;
  private tries = 0;
  private disposed = false;

  constructor(
    private readonly setting: Setting,
    private readonly study: Study,
  ) {
    const has = (tool: string) => study.tools.includes(tool);
    this.values = {
      tool: null,
      ...(has("measure") && { tape: null }),
      ...(has("slice") && { slice: null }),
      ...(has("light") && { lamp: null, color: true }),
    };
  }

  /** Whether the visitor is at work on it. */
  get inHand(): boolean {
    return this.values.tool !== null && this.setting.visit.focus?.id === this.setting.exhibit.id;
  }

  state() {
    return { ...this.values };
  }

  prepare(key: string, value: Json) {
    if (key === "color" ? typeof value !== "boolean" : value !== null) {
      if (key === "tape" && Array.isArray(value) && value.length <= 2) {
        value.forEach((end: Json) => checkNumbers(key, end, [fraction, fraction, fraction]));
      } else if (key === "slice" || key === "lamp") {
        checkNumbers(key, value, key === "lamp" ? [...angles] : [...angles, fraction]);
      } else if (key !== "tool" || !this.study.tools.some((tool) => tool === value)) {
        throw new CommandError(`this is no value for the piece's "${key}"`);
      }
    }
    return () => {
      if (JSON.stringify(this.state()[key as keyof Values]) !== JSON.stringify(value)) {
        Object.assign(this.values, { [key]: value });
        this.withBench((bench) => bench.follow());
      }
    };
  }

  onFocus(focused: boolean): void {
    if (focused) {
      this.withBench((bench) => bench.follow());
    }
  }

  takesClicks = () => this.inHand && this.values.tool === "measure";
  pick = (ray: Ray) => this.bench?.pick(ray) ?? null;
  onPointer = (event: ControlEvent) => this.bench?.onPointer(event, this.takesClicks());
  update = (moment: Moment) => this.bench?.update(moment) ?? false;
  inspect = () => ({ ...this.values, ...this.bench?.inspect() });
  settled = async () => (await this.fetching?.catch(() => undefined))?.settled();
  measure = (rays: [Ray, Ray]) =>
    "tape" in this.values
      ? this.fetchBench().then((bench) => bench.measure(rays))
      : Promise.resolve(`"${this.setting.exhibit.id}" has no tape`);

  dispose(): void {
    this.disposed = true;
    this.bench?.dispose();
  }

  private withBench(use: (bench: Tools.Workbench) => void): void {
    const { visit, exhibit } = this.setting;
    this.fetchBench().then(
      (bench) => this.disposed || use(bench),
      () => visit.reportMissing(exhibit.title || exhibit.id),
    );
  }

  private fetchBench(): Promise<Tools.Workbench> {
    // A browser never tries a failed import again at the same address.
    const address = new URL(`tools.js${this.tries > 0 ? `?${this.tries}` : ""}`, import.meta.url);
    return (this.fetching ??= (import(address.href) as Promise<typeof Tools>).then(
      ({ Workbench }) =>
        (this.bench = new Workbench(kit, this.setting, this.study, this.values, this.panel)),
      (error: unknown) => {
        this.tries += 1;
        this.fetching = undefined;
        throw error;
      },
    ));
  }
}
