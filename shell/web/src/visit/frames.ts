import { type PerspectiveCamera, Vector3 } from "three";

import type { Moment } from "../exhibit";
import { type HeadsetInput, type Input, stillInput } from "../walker";
import type { Visit } from "./visit";

/** The screen, or a headset. */
export interface Display {
  /** Calls `Frames.run` soon. */
  requestFrame(): void;
  /** Places the camera for the visit's view, and aims the pointers. */
  arrange(seconds: number): { camera: PerspectiveCamera; pixelsPerRadian: number; eases: boolean };
  draw(): void;
}

/** Something that takes part in every frame, and is no exhibit. */
export interface Companion {
  beforeMove?(): void;
  /** After the exhibits' own. It returns true while it needs another frame. */
  update(moment: Moment): boolean;
}

export const tickSeconds = 1 / 60;
// A view that has come to rest may still cue a narration, after this long.
const lingerSeconds = 0.7;

/** The order of a frame. Time passes only while something moves, and only a change is drawn. */
export class Frames {
  /** While a script runs, time passes only by its commands. */
  scripted = false;
  readonly companions: Companion[] = [];
  private display: Display | null = null;
  private dirty = true;
  /** As it was in the latest frame, for the time that a script lets pass. */
  private headset?: HeadsetInput;
  private readonly awaitingPicture: (() => void)[] = [];
  private secondsStill = lingerSeconds;
  private secondsUnshown = 0;

  constructor(private readonly visit: Visit) {
    visit.wake.listen(() => this.display?.requestFrame());
    visit.redraw.listen(() => {
      this.dirty = true;
      this.display?.requestFrame();
    });
  }

  use(display: Display): void {
    this.display = display;
    this.visit.redraw.send();
  }

  /** Resolves once the visit has been drawn as it is now. */
  drawn(): Promise<void> {
    this.visit.redraw.send();
    return new Promise((resolve) => this.awaitingPicture.push(resolve));
  }

  /** One frame of real time. Returns true if another is needed. */
  run(seconds: number, input: Input): boolean {
    const { headset } = input;
    this.headset = headset && { ...headset, recentred: false };
    const goesOn = this.scripted
      ? this.advance(0, { ...stillInput(), headset })
      : this.advance(seconds, input);
    const animates = this.arrange();
    if (this.dirty || headset) {
      this.dirty = animates && !this.scripted;
      this.display?.draw();
      this.awaitingPicture.splice(0).forEach((resolve) => resolve());
    }
    return (goesOn || animates) && !this.scripted;
  }

  /** Moves the visitor and the tour on. Returns true while they need more time. */
  advance(seconds: number, input: Input = { ...stillInput(), headset: this.headset }): boolean {
    const { visit } = this;
    this.companions.forEach((companion) => companion.beforeMove?.());
    const { view: before, lens, router, closeLooking } = visit;
    visit.move({ do: "advance", seconds, fov: lens.fov, handling: router.holdsControl, ...input });
    const { view } = visit;
    const moved =
      view.fade !== before.fade ||
      view.worldFromEye.some(
        (value, at) => Math.abs(value - (before.worldFromEye[at] ?? 0)) > 1e-6,
      );
    const walks = input.held.some((action) => action !== "zoom") || input.stick.some(Boolean);
    if (walks || input.wheel !== 0) {
      visit.guide.hold();
    }
    if (view.gliding || walks) {
      closeLooking.pinched = Math.max(1, closeLooking.pinched * 0.01 ** seconds);
    }
    const zoom = input.held.includes("zoom") ? visit.preferences.values.cl_zoom : 1;
    this.dirty ||= moved || lens.magnification !== zoom * closeLooking.pinched;
    lens.magnification = zoom * closeLooking.pinched;

    visit.narrator.followCue();
    const leads = visit.guide.advance(seconds);
    this.secondsUnshown += seconds;
    this.secondsStill = moved || walks || view.gliding ? 0 : this.secondsStill + seconds;
    return leads || this.secondsStill < lingerSeconds;
  }

  /** Lets the exhibits have time that the visitor has had already. */
  catchUp(seconds: number): void {
    this.secondsUnshown += seconds;
    this.advance(0);
  }

  /** Brings the camera, the exhibits and the world up to date. Returns true while any animates. */
  arrange(): boolean {
    const { visit, secondsUnshown: seconds } = this;
    if (!this.display) {
      return false;
    }
    this.secondsUnshown = 0;
    const { camera, pixelsPerRadian, eases } = this.display.arrange(seconds);
    const inHeadset = visit.view.mode === "vr";
    const eye = new Vector3(...visit.view.position);
    const moment = { seconds, eye, camera, pixelsPerRadian, inHeadset, free: visit.lens.free };
    let animates = eases;
    for (const each of [...visit.venue.live.values(), ...this.companions]) {
      animates = each.update?.(moment) === true || animates;
    }
    const worldAnimates = visit.world.update({
      camera,
      pixelsPerRadian: pixelsPerRadian * (inHeadset ? 1 : drawnPixelRatio()),
      seconds: visit.preferences.reducedMotion ? 0 : seconds,
      focus: visit.focus?.id ?? null,
      inHeadset,
      figureAlone: visit.showsFigureAlone,
    });
    animates ||= worldAnimates && !visit.preferences.reducedMotion;
    this.dirty ||= animates;
    return animates;
  }
}

/** Past two, a phone pays for pixels that nobody sees. */
export function drawnPixelRatio(): number {
  return Math.min(devicePixelRatio, 2);
}
