import { Vector3 } from "three";

import type { CloseView } from "../exhibit";
import type { Json, Surface } from "../manifest";
import type { Part, Setting } from "./part";
import { listOf, numberIn } from "./values";

/** The point in the middle, in fractions from the top left, and the fraction across the view. */
export type Zoom = readonly [u: number, v: number, width: number];

export function readZoom(value: Json | undefined): Zoom | null {
  if (value === null || value === undefined) {
    return null;
  }
  const [u, v, width] = listOf("zoom", value, 3);
  return [numberIn("U", u, 0, 1), numberIn("V", v, 0, 1), numberIn("WIDTH", width, 1e-6, 100)];
}

export function pointOn({ topLeft, across, down }: Surface, u: number, v: number): Vector3 {
  return new Vector3(...topLeft)
    .addScaledVector(new Vector3(...across), u)
    .addScaledVector(new Vector3(...down), v);
}

/** How closely a flat piece is looked at. */
export class Zooming implements Part {
  zoom: Zoom | null = null;

  constructor(
    private readonly setting: Setting,
    private readonly surface: Surface,
  ) {}

  /** Centres a point of the world that lies on it. */
  show(point: Vector3, metres: number): void {
    const [across, down] = [new Vector3(...this.surface.across), new Vector3(...this.surface.down)];
    const offset = point.clone().sub(new Vector3(...this.surface.topLeft));
    const along = (edge: Vector3) => Math.min(Math.max(offset.dot(edge) / edge.lengthSq(), 0), 1);
    this.zoom = [along(across), along(down), metres / across.length()];
  }

  state() {
    return { zoom: this.zoom };
  }

  prepare(_key: string, value: Json) {
    const zoom = readZoom(value);
    return () => (this.zoom = zoom);
  }

  closeView(): CloseView | null {
    const { zoom, surface } = this;
    return (
      zoom && {
        point: pointOn(surface, zoom[0], zoom[1]),
        metres: zoom[2] * Math.hypot(...surface.across),
      }
    );
  }

  onFocus(focused: boolean): void {
    if (!focused) {
      this.zoom = null;
      this.setting.host.redraw();
    }
  }
}
