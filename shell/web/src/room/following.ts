import { MathUtils } from "three";

import { CommandError } from "../exhibit";
import type { JsonObject } from "../manifest";
import type { Venue } from "../visit/venue";
import type { Visit } from "../visit/visit";
import type { RoomEvent } from "./client";

/**
 * Does to the visit what the session's events say. Until a reload has come, they may name things
 * that this page does not have, and those are passed over.
 */
export class Following {
  private obeying = false;
  /** Whether the latest move was the presenter's doing, on a screen. */
  private wasLed = false;
  /** The latest state for each exhibit that is still taking an earlier one, or null if it has it. */
  private readonly waiting = new WeakMap<Venue, Map<string, JsonObject | null>>();

  constructor(
    private readonly visit: Visit,
    breakOff: () => void,
  ) {
    visit.tookOver.listen(() => {
      this.wasLed = this.obeying && visit.view.mode !== "vr";
      if (!this.obeying) {
        breakOff();
      }
    });
    // The presenter's glide must not go on under a headset that has just been put on.
    visit.changed.listen(() => {
      const { mode, gliding, position, yaw } = visit.view;
      if (this.wasLed && mode === "vr" && gliding) {
        this.take({ event: "place", x: position[0], z: position[2], yaw });
      }
    });
  }

  take(event: RoomEvent): void {
    this.obeying = true;
    try {
      this.obey(event);
    } catch (error) {
      passOver(error);
    } finally {
      this.obeying = false;
    }
  }

  private obey(event: RoomEvent): void {
    const { visit } = this;
    const { guide } = visit;
    if (event.event === "scene") {
      visit.enter(event.scene);
    } else if (event.event === "goto") {
      visit.goTo(event.exhibit);
    } else if (event.event === "glide") {
      const { spot, target, raised_eye: raisedEye } = event;
      const exhibit = event.exhibit && visit.venue.exhibit(event.exhibit).id;
      visit.move({ do: "glide", exhibit, spot, target, raisedEye });
    } else if (event.event === "place") {
      const yaw = MathUtils.radToDeg(event.yaw);
      visit.move({ do: "place", spot: [event.x, event.z], yaw, pitch: 0 });
    } else if (event.event === "change") {
      this.change(event.change.exhibit, event.change.values).catch(passOver);
    } else if (event.event === "tour" && event.tour !== null) {
      guide.witness(event.tour, (event.step ?? 1) - 1);
    } else if (event.event === "tour" && guide.lead === "shown") {
      guide.stop();
    } else if (event.event === "following" && event.on && guide.lead !== "shown") {
      guide.stop(); // the visitor's own
    }
  }

  /** A phone that is slower than the presenter's slider skips values, and so never falls behind. */
  private async change(id: string, values: JsonObject): Promise<void> {
    const { venue } = this.visit;
    const waiting = this.waiting.get(venue) ?? new Map<string, JsonObject | null>();
    this.waiting.set(venue, waiting);
    const isBusy = waiting.has(id);
    waiting.set(id, values);
    if (isBusy) {
      return;
    }
    try {
      const live = await venue.whenLive(id);
      for (let next = waiting.get(id); next; next = waiting.get(id)) {
        waiting.set(id, null);
        // A plot that is as it opened need not be woken.
        if (JSON.stringify(next) !== JSON.stringify(live.state())) {
          await live.apply({ values: next, fromStart: true, nearest: true }).catch(passOver);
        }
      }
    } finally {
      waiting.delete(id);
    }
  }
}

function passOver(error: unknown): void {
  if (!(error instanceof CommandError)) {
    throw error;
  }
}
