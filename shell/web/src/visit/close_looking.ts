import { MathUtils, Plane, Vector2, Vector3 } from "three";

import { pointOn, readZoom, type Zoom } from "../kinds/surface";
import type { Exhibit, Surface } from "../manifest";
import type { Visit } from "./visit";

const greatestMagnification = 12;

/** The gestures of a screen. On the picture in focus they look closer, and elsewhere move the view. */
export class CloseLooking {
  /** Of a visitor on foot, who cannot float up to a piece. It wears off as they move. */
  pinched = 1;

  constructor(private readonly visit: Visit) {}

  get zoom(): Zoom | null {
    const { focus, venue } = this.visit;
    return focus?.surface ? readZoom(venue.live.get(focus.id)?.state().zoom) : null;
  }

  /** The scene follows a drag of so many pixels, with +Y down. */
  swipe(by: Vector2): void {
    const { lens, focus, guide } = this.visit;
    const { zoom } = this;
    guide.hold();
    if (zoom && focus?.surface) {
      const [u, v, width] = zoom;
      const perPixel = width / lens.free.width;
      this.show(focus, focus.surface, [
        u - by.x * perPixel,
        v - by.y * perPixel * aspectOf(focus.surface),
        width,
      ]);
      lens.jump();
    } else {
      const { metresPerPixel } = lens;
      this.visit.move({ do: "swipe", by: [by.x * metresPerPixel, -by.y * metresPerPixel] });
    }
  }

  /** Two fingers' middle has gone from one pixel to another. */
  pinch(from: Vector2, to: Vector2, spread: number): void {
    const { lens, view, guide } = this.visit;
    guide.hold();
    if (this.magnify(from, spread)) {
      if (this.zoom) {
        this.swipe(to.clone().sub(from));
      }
      return;
    }
    const end = lens.pointAt(to);
    if (view.mode === "fps") {
      const before = this.pinched;
      this.pinched = MathUtils.clamp(before * spread, 1, greatestMagnification);
      end.multiplyScalar(before / this.pinched);
      lens.jump();
    }
    this.visit.move({ do: "pinch", from: lens.pointAt(from).toArray(), to: end.toArray(), spread });
  }

  /** Keeps what is at `pixel` there. Returns false if there is no picture to go into, or out of. */
  magnify(pixel: Vector2, factor: number): boolean {
    const { lens, focus, view, preferences } = this.visit;
    const { zoom } = this;
    if (!focus?.surface || view.gliding || (!zoom && factor <= 1)) {
      return false;
    }
    const { surface } = focus;
    const [across, down] = [new Vector3(...surface.across), new Vector3(...surface.down)];
    const middle = pointOn(surface, 0.5, 0.5);
    const normal = down.clone().cross(across).normalize();
    const plane = new Plane().setFromNormalAndCoplanarPoint(normal, middle);
    const placeOf = (at: Vector2) => {
      const point = lens.rayThrough(at).intersectPlane(plane, new Vector3()) ?? middle.clone();
      point.sub(new Vector3(...surface.topLeft));
      return new Vector2(point.dot(across) / across.lengthSq(), point.dot(down) / down.lengthSq());
    };
    const whole = lens.metresAcross(focus, middle, preferences.values) / across.length();
    const [u, v, before] = zoom ?? [...placeOf(lens.middle).toArray(), whole];
    // One of its pixels may grow to cover two of the page's.
    const least = Math.min(lens.free.width / surface.pixels[0] / 2, whole / 3);
    const width = Math.max(before / factor, Math.min(least, before));
    const centre = placeOf(pixel).lerp(new Vector2(u, v), width / before);
    this.show(focus, surface, width < whole ? [centre.x, centre.y, width] : null);
    this.visit.guide.hold();
    return true;
  }

  /** It stops at the picture's edges. */
  private show({ id }: Exhibit, surface: Surface, zoom: Zoom | null): void {
    const { lens, venue } = this.visit;
    const within = (centre: number, span: number) =>
      MathUtils.clamp(centre, Math.min(span / 2, 0.5), Math.max(1 - span / 2, 0.5));
    const tallness = (aspectOf(surface) * lens.free.height) / lens.free.width;
    const held = zoom && [within(zoom[0], zoom[2]), within(zoom[1], zoom[2] * tallness), zoom[2]];
    this.visit.tookOver.send();
    this.visit.attempt(() => venue.live.get(id)?.apply({ values: { zoom: held } }));
  }
}

function aspectOf({ across, down }: Surface): number {
  return Math.hypot(...across) / Math.hypot(...down);
}
