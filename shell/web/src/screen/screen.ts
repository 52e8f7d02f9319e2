import type { WebGLRenderer } from "three";

import { type Display, drawnPixelRatio, type Frames, tickSeconds } from "../visit/frames";
import type { Visit } from "../visit/visit";
import { type Input, stillInput } from "../walker";
import { Gamepads } from "./gamepads";
import { Keys } from "./keys";
import { ScreenPointers } from "./screen_pointers";
import { Thumbstick } from "./thumbstick";
import type { Page } from "../page/page";

/** The canvas, and the devices of a desk or a phone. */
export class Screen implements Display {
  readonly pointers: ScreenPointers;
  private readonly devices: { addTo(input: Input): void }[];
  private readonly gamepads: Gamepads;
  private requested = false;
  /** Of the last frame, unless the page has rested since. */
  private lastTime: number | null = null;

  constructor(
    private readonly visit: Visit,
    private readonly frames: Frames,
    private readonly renderer: WebGLRenderer,
    private readonly page: Page,
  ) {
    const keys = new Keys(visit, page, () => this.pointers.click());
    this.pointers = new ScreenPointers(visit, page);
    this.gamepads = new Gamepads(visit, keys);
    this.devices = [keys, this.pointers, this.gamepads, new Thumbstick(visit, page.free)];

    const sizes = new ResizeObserver(() => visit.redraw.send());
    sizes.observe(page.canvas);
    sizes.observe(page.free);
    page.canvas.addEventListener("webglcontextrestored", () => visit.redraw.send());
  }

  requestFrame(): void {
    if (!this.requested) {
      this.requested = true;
      requestAnimationFrame((time) => this.runFrame(time));
    }
  }

  /** Reads the devices, for a headset's wearer too. */
  input(): Input {
    const input = stillInput();
    this.devices.forEach((device) => device.addTo(input));
    return input;
  }

  arrange(seconds: number) {
    const { lens, view, subject, preferences } = this.visit;
    const whole = this.page.canvas.getBoundingClientRect();
    const { x, y, width, height } = this.page.free.getBoundingClientRect();
    lens.size.set(Math.max(whole.width, 1), Math.max(whole.height, 1));
    lens.free = { x: x - whole.x, y: y - whole.y, width: width || 1, height: height || 1 };
    const eases = lens.update(view, subject, preferences.values, seconds);
    this.pointers.aim();
    return { camera: lens.camera, pixelsPerRadian: 1 / lens.metresPerPixel, eases };
  }

  draw(): void {
    const { renderer } = this;
    const { lens, world, view } = this.visit;
    const { x, y } = lens.size.clone().multiplyScalar(drawnPixelRatio()).round();
    if (renderer.domElement.width !== x || renderer.domElement.height !== y) {
      renderer.setDrawingBufferSize(x, y, 1);
    }
    renderer.render(world.scene, lens.camera);
    this.page.canvas.style.opacity = `${1 - view.fade}`;
  }

  private runFrame(time: number): void {
    this.requested = false;
    if (this.visit.view.mode === "vr") {
      return;
    }
    const seconds = this.lastTime === null ? tickSeconds : (time - this.lastTime) / 1000;
    const goesOn = this.frames.run(Math.min(seconds, 0.5), this.input()) || this.gamepads.any;
    this.lastTime = goesOn ? time : null;
    if (goesOn) {
      this.requestFrame();
    }
  }
}
