import { Quaternion, Vector3 } from "three";

import { CommandError, type ControlEvent, type Moment } from "../exhibit";
import type { Json } from "../manifest";
import type { TurntableWork } from "../walker";
import type { Part, Setting } from "./part";
import type { Studying } from "./studying";
import { listOf, numberIn } from "./values";

const presentingSeconds = 0.15;

/** A model that a drag turns, on the program's own turntable. */
export class Turning implements Part {
  /** Where it comes to rest, so as to show an annotation. */
  readonly presenting = new Quaternion();
  private readonly presented = new Quaternion();
  private readonly dragged = new Quaternion();
  private readonly shown = new Quaternion();
  private held = false;

  constructor(
    private readonly setting: Setting,
    private readonly studying?: Studying,
  ) {}

  state() {
    const { w, x, y, z } = this.dragged;
    return { turn: [w, x, y, z] };
  }

  prepare(key: string, value: Json) {
    const turn = listOf(key, value, 4).map((part) => numberIn(key, part, -2, 2));
    if (Math.abs(Math.hypot(...turn) - 1) > 1e-3) {
      throw new CommandError("this is no rotation; give a quaternion of length 1");
    }
    return () => this.work({ turn });
  }

  onPointer({ action, hit, ray }: ControlEvent): void {
    if (hit.control !== "" || action === "click" || action.startsWith("hover")) {
      return;
    }
    const { min, max } = this.setting.exhibit.piece;
    const radius = Math.max(0.35 * new Vector3(...max).distanceTo(new Vector3(...min)), 0.1);
    const [origin, along] = [ray.origin.toArray(), ray.direction.toArray()];
    this.held = action === "press" || action === "drag";
    this.work({ action, origin, along, distance: hit.distance, radius });
    this.setting.host.redraw();
  }

  update({ seconds }: Moment): boolean {
    const { host, visit, exhibit } = this.setting;
    const returns = !this.held && !this.studying?.inHand && this.dragged.w !== 1;
    if (returns) {
      this.work({ seconds });
      host.changed();
    }
    const eases = !host.reducedMotion() && this.presented.angleTo(this.presenting) > 2e-3;
    this.presented.slerp(this.presenting, eases ? 1 - Math.exp(-seconds / presentingSeconds) : 1);
    const turn = this.dragged.clone().multiply(this.presented);
    if (!turn.equals(this.shown)) {
      visit.world.turn(exhibit.id, this.shown.copy(turn));
    }
    return returns || eases;
  }

  private work(work: TurntableWork): void {
    const [w, x, y, z] = this.setting.visit.walker.turntable(this.setting.exhibit.id, work);
    this.dragged.set(x, y, z, w);
  }
}
