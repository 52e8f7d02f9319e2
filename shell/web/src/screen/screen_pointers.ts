import { Vector2, Vector3 } from "three";

import type { Page } from "../page/page";
import type { Pointer } from "../visit/router";
import type { Visit } from "../visit/visit";
import type { Input } from "../walker";

const [cursorId, fingerId] = [0, 1];
const notchPixels = 100;
const notchFactor = 1.25;

/** The mouse, as a cursor or captured behind a reticle, and fingers. */
export class ScreenPointers {
  private cursor: Vector2 | null = null;
  private readonly fingers = new Map<number, Vector2>();
  /** From the middle to the reticle, which the mouse moves while it holds a control. */
  private readonly reach = new Vector2();
  private readonly motion = new Vector2();
  private wheel = 0;
  private zooms = false;
  /** A frame around the page may forbid it, and the mouse then stays a cursor. */
  private canCapture = "requestPointerLock" in Element.prototype;

  constructor(
    private readonly visit: Visit,
    private readonly page: Page,
  ) {
    const { canvas } = page;
    for (const name of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
      canvas.addEventListener(name, (event) => {
        if (event.pointerType === "mouse") {
          this.followMouse(event);
        } else {
          this.followFinger(event);
        }
        visit.wake.send();
      });
    }
    canvas.addEventListener("pointerleave", () => this.loseCursor());
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("wheel", (event) => this.turnWheel(event), { passive: false });
    document.addEventListener("pointerlockchange", () => this.loseCursor());
    // Outside a frame a refusal only means that it was asked too soon after Esc.
    document.addEventListener("pointerlockerror", () => (this.canCapture = window === top));
    visit.changed.listen(() => {
      if (this.captured && visit.view.mode !== "fps") {
        document.exitPointerLock();
      }
    });
  }

  get captured(): boolean {
    return document.pointerLockElement === this.page.canvas;
  }

  addTo(input: Input): void {
    input.mouse = this.motion.toArray();
    input.wheel = this.wheel;
    if (this.zooms) {
      input.held.push("zoom");
    }
    this.motion.set(0, 0);
    this.wheel = 0;
  }

  /** Once a frame, since the camera may have moved under a pointer that has not. */
  aim(): void {
    const { router, world, lens } = this.visit;
    const pixel = this.mousePixel();
    if (pixel) {
      router.move(this.pointerAt(pixel));
    }
    const { hovered } = router;
    this.page.showPointer(
      hovered !== null,
      this.hasReticle() ? lens.middle.clone().add(this.reach) : null,
    );
    world.hover(hovered?.exhibit ?? null);
  }

  /** At a pixel, or else in the middle of the view. */
  click(pixel = this.visit.lens.middle): void {
    this.visit.router.press(this.pointerAt(pixel));
    this.visit.router.release(cursorId);
  }

  private hasReticle(): boolean {
    return (
      this.visit.view.mode === "fps" && (this.captured || !(this.cursor ?? this.page.isTouched))
    );
  }

  private mousePixel(): Vector2 | null {
    return this.hasReticle() ? this.visit.lens.middle.clone().add(this.reach) : this.cursor;
  }

  private pointerAt(pixel: Vector2, isFinger = false): Pointer {
    const aim = this.captured ? this.reach : pixel;
    return {
      id: isFinger ? fingerId : cursorId,
      ray: this.visit.lens.rayThrough(pixel),
      aim: new Vector3(aim.x, aim.y, 0),
      tolerance: isFinger ? 14 : 6, // a fingertip rolls as it lands
      travels: isFinger,
    };
  }

  private pixelOf({ clientX, clientY }: MouseEvent): Vector2 {
    const { x, y } = this.page.canvas.getBoundingClientRect();
    return new Vector2(clientX - x, clientY - y);
  }

  private loseCursor(): void {
    this.cursor = null;
    this.zooms = false;
    this.visit.router.lose(cursorId);
    this.visit.wake.send();
  }

  private followMouse(event: PointerEvent): void {
    const { router, closeLooking, view } = this.visit;
    const before = this.cursor;
    const moved = new Vector2(event.movementX, event.movementY);
    this.zooms = (event.buttons & 2) !== 0;
    if (!this.captured) {
      this.cursor = this.pixelOf(event);
      if (event.buttons & 1 && router.move(this.pointerAt(this.cursor)) && before) {
        closeLooking.swipe(this.cursor.clone().sub(before));
      }
    } else if (router.holdsControl) {
      this.reach.add(moved);
    } else if (closeLooking.zoom) {
      closeLooking.swipe(moved.negate());
    } else {
      this.motion.add(moved);
    }

    // A second button that joins or leaves a first arrives as a move.
    const pixel = this.mousePixel();
    if (event.type === "pointercancel") {
      this.loseCursor();
    } else if (event.button === 0 && event.buttons & 1 && pixel) {
      if (!this.captured) {
        this.page.canvas.setPointerCapture(event.pointerId);
      }
      router.press(this.pointerAt(pixel));
    } else if (event.button === 0) {
      const captures =
        view.mode === "fps" && !this.captured && this.canCapture && !router.holdsControl;
      if (router.release(cursorId, !captures) && captures) {
        // Its refusal also comes as an event, in every browser.
        Promise.resolve(this.page.canvas.requestPointerLock()).catch(() => undefined);
      }
      this.reach.set(0, 0);
    }
  }

  private followFinger(event: PointerEvent): void {
    const { router, closeLooking } = this.visit;
    const { fingers } = this;
    const pixel = this.pixelOf(event);
    const before = fingers.get(event.pointerId);
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (event.type === "pointerdown") {
      fingers.set(event.pointerId, pixel);
      router.lose(fingerId);
      if (!other) {
        router.press(this.pointerAt(pixel, true));
      }
    } else if (event.type !== "pointermove") {
      fingers.delete(event.pointerId);
      if (event.type === "pointerup") {
        router.release(fingerId);
      }
      router.lose(fingerId);
    } else if (before) {
      fingers.set(event.pointerId, pixel);
      if (other) {
        const spread = Math.max(pixel.distanceTo(other), 1) / Math.max(before.distanceTo(other), 1);
        closeLooking.pinch(before.clone().lerp(other, 0.5), pixel.clone().lerp(other, 0.5), spread);
      } else if (router.move(this.pointerAt(pixel, true))) {
        closeLooking.swipe(pixel.clone().sub(before));
      }
    }
  }

  private turnWheel(event: WheelEvent): void {
    // In a frame, the wheel scrolls the page around it until the visitor has come in.
    if (window !== top && !document.hasFocus()) {
      return;
    }
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 33);
    // A touchpad's pinch arrives as small turns with Ctrl.
    const notches = (-pixels / notchPixels) * (event.ctrlKey && Math.abs(pixels) < 50 ? 4 : 1);
    const at = this.captured ? this.visit.lens.middle : this.pixelOf(event);
    if (!this.visit.closeLooking.magnify(at, notchFactor ** notches)) {
      this.wheel += notches;
    }
    this.visit.wake.send();
  }
}
