import {
  Box2,
  CanvasTexture,
  Mesh,
  MeshBasicMaterial,
  Plane,
  PlaneGeometry,
  type Ray,
  SRGBColorSpace,
  Vector2,
  Vector3,
} from "three";

import { nameOf } from "../dom";
import type { Pointer, Target } from "../visit/router";
import { pictureOf } from "./picture_of";

const metresPerPixel = 0.0014;
const tallestPixels = 620;
const controls = "button, input[type=range], svg.plan";

function overlay(renderOrder: number, material = {}): Mesh<PlaneGeometry, MeshBasicMaterial> {
  const options = { transparent: true, depthTest: false, depthWrite: false, toneMapped: false };
  const mesh = new Mesh(new PlaneGeometry(), new MeshBasicMaterial({ ...options, ...material }));
  return Object.assign(mesh, { renderOrder });
}

/**
 * Part of the page, standing in the world. A ray works the real elements, so a headset has the same
 * controls as a screen. What is too tall scrolls with a drag.
 */
export class Board {
  readonly mesh = overlay(20);
  private readonly glow = overlay(21, { color: 0x808080, opacity: 0.25 });
  private readonly observer = new MutationObserver(() => (this.stale = true));
  /** Of the element, as it was last painted. */
  private readonly pixels = new Vector2(1, 1);
  private stale = true;
  private painting = false;
  private scroll = 0;

  constructor(
    private readonly element: HTMLElement,
    private readonly report: (problem: string) => void,
  ) {
    this.mesh.add(this.glow);
    this.mesh.visible = this.glow.visible = false;
    this.observer.observe(element, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
  }

  /** In metres. */
  get width(): number {
    return this.element.offsetWidth * metresPerPixel;
  }

  /** Once a frame. */
  update(wanted: boolean): void {
    const shown = wanted && this.element.offsetHeight > 0;
    this.mesh.visible = shown && this.mesh.material.map !== null;
    if (shown && this.stale && !this.painting) {
      this.stale = false;
      this.painting = true;
      this.paint()
        .catch((error: unknown) => this.report(String(error)))
        .finally(() => (this.painting = false));
    }
  }

  pick(ray: Ray): Target | null {
    const hit = this.mesh.visible ? this.meet(ray) : undefined;
    if (!hit || Math.abs(hit.local.x) > 0.5 || Math.abs(hit.local.y) > 0.5) {
      return null;
    }
    const all = [...this.element.querySelectorAll(controls)];
    const control = all.find((each) => this.boxOf(each).containsPoint(hit.pixel));
    const isSlider = control instanceof HTMLInputElement;
    const scrolledFrom = this.scroll;
    const receive = (action: string, { ray: now }: Pointer) => {
      const at = this.meet(now);
      if (action.startsWith("hover")) {
        this.light(action === "hover_enter" ? control : undefined);
      } else if (at && isSlider && (action === "press" || action === "drag")) {
        this.slide(control, at.pixel);
      } else if (at && action === "drag") {
        this.scrollTo(scrolledFrom + (at.local.y - hit.local.y) * this.shownHeight());
      } else if (action === "click" && !isSlider) {
        const { x, y } = this.element.getBoundingClientRect();
        const [clientX, clientY] = [x + hit.pixel.x, y + hit.pixel.y];
        control?.dispatchEvent(new MouseEvent("click", { bubbles: true, clientX, clientY }));
      }
    };
    const name = control ? `${this.element.className} ${all.indexOf(control)}` : null;
    return {
      name,
      exhibit: null,
      distance: hit.distance,
      isHandle: isSlider,
      takesDrags: true,
      receive,
    };
  }

  /** Where each control that is in view lies in the world, by its name. */
  places(): [string, number[]][] {
    const all =
      this.mesh.visible && !this.stale && !this.painting
        ? this.element.querySelectorAll(controls)
        : [];
    return [...all]
      .map(
        (control) =>
          [nameOf(control), this.localOf(this.boxOf(control).getCenter(new Vector2()))] as const,
      )
      .filter(([, local]) => Math.abs(local.y) < 0.5)
      .map(([name, local]) => [name, this.mesh.localToWorld(local).toArray()]);
  }

  dispose(): void {
    this.observer.disconnect();
    this.mesh.removeFromParent();
    for (const { material, geometry } of [this.mesh, this.glow]) {
      material.map?.dispose();
      material.dispose();
      geometry.dispose();
    }
  }

  private async paint(): Promise<void> {
    const pixels = new Vector2(this.element.offsetWidth, this.element.offsetHeight);
    const texture = new CanvasTexture(await pictureOf(this.element));
    Object.assign(texture, { colorSpace: SRGBColorSpace, anisotropy: 8 });
    this.mesh.material.map?.dispose();
    this.mesh.material.map = texture;
    const scroll = pixels.equals(this.pixels) ? this.scroll : 0;
    this.pixels.copy(pixels);
    this.mesh.scale.set(pixels.x * metresPerPixel, this.shownHeight() * metresPerPixel, 1);
    this.scrollTo(scroll);
  }

  private shownHeight(): number {
    return Math.min(this.pixels.y, tallestPixels);
  }

  private scrollTo(pixels: number): void {
    const [whole, shown] = [this.pixels.y, this.shownHeight()];
    this.scroll = Math.min(Math.max(pixels, 0), whole - shown);
    this.mesh.material.map?.repeat.setY(shown / whole);
    this.mesh.material.map?.offset.setY(1 - (shown + this.scroll) / whole);
  }

  /** Where a ray meets its plane. `local` runs from -0.5 to 0.5 across the board. */
  private meet(ray: Ray) {
    this.mesh.updateWorldMatrix(true, false);
    const own = ray.clone().applyMatrix4(this.mesh.matrixWorld.clone().invert());
    const local = own.intersectPlane(new Plane(new Vector3(0, 0, 1)), new Vector3());
    return local
      ? {
          local,
          pixel: new Vector2(
            (local.x + 0.5) * this.pixels.x,
            (0.5 - local.y) * this.shownHeight() + this.scroll,
          ),
          distance: this.mesh.localToWorld(local.clone()).distanceTo(ray.origin),
        }
      : undefined;
  }

  private localOf({ x, y }: Vector2): Vector3 {
    return new Vector3(x / this.pixels.x - 0.5, 0.5 - (y - this.scroll) / this.shownHeight(), 0);
  }

  /** In the element's own pixels. */
  private boxOf(control: Element): Box2 {
    const { x, y } = this.element.getBoundingClientRect();
    const { left, top, right, bottom } = control.getBoundingClientRect();
    return new Box2(new Vector2(left - x, top - y), new Vector2(right - x, bottom - y));
  }

  private light(control: Element | undefined): void {
    this.glow.visible = control instanceof HTMLElement;
    if (control) {
      const box = this.boxOf(control);
      const { x, y } = box.getSize(new Vector2());
      this.glow.position.copy(this.localOf(box.getCenter(new Vector2())));
      this.glow.scale.set(x / this.pixels.x, y / this.shownHeight(), 1);
    }
  }

  private slide(slider: HTMLInputElement, pixel: Vector2): void {
    const share = this.boxOf(slider).getParameter(pixel, new Vector2()).x;
    const [least, greatest] = [Number(slider.min), Number(slider.max)];
    slider.valueAsNumber = least + share * (greatest - least);
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  }
}
