import { MathUtils, Matrix4, PerspectiveCamera, Ray, Vector2, Vector3 } from "three";

import type { CloseView, Region } from "../exhibit";
import type { Exhibit } from "../manifest";
import type { Settings, View } from "../walker";

/** What a screen should show. */
export interface Subject {
  piece: Exhibit | null;
  /** A plot that has the view to itself, and fits itself to it. */
  isFigure: boolean;
  close: CloseView | null;
}

/** The point `centre` of the view a metre from the eye is shown at `pixel`. */
interface Window {
  metresPerPixel: number;
  centre: Vector2;
  pixel: Vector2;
  /** Radians upward, by which a shift has taken the place of the eye's pitch. */
  tilt: number;
}

const leastDegreesAcross = 46; // or an upright phone would be a keyhole
const mostDegreesUp = 100;
const pieceShare = 0.8;
const plotShare = 0.7; // its axes are outside its box
const easingSeconds = 0.14;

function onView(point: Vector3): Vector2 {
  return new Vector2(point.x, point.y).divideScalar(Math.max(-point.z, 0.05));
}

export function usualEye({ viewpoint: { spot } }: Exhibit, settings: Settings): Vector3 {
  return new Vector3(spot[0], settings.sv_eye_height, spot[1]);
}

/** What hangs on a wall is seen square on, as a photographer's shifted lens would show it. */
function levelling(exhibit: Exhibit, settings: Settings): number {
  const gaze = new Vector3(...exhibit.viewpoint.target).sub(usualEye(exhibit, settings));
  return exhibit.turns || exhibit.plot ? 0 : -Math.asin(gaze.normalize().y);
}

/**
 * How much of the world a screen shows. It never moves the eye: it narrows and shifts the picture,
 * so that the piece in focus fills what the page's controls leave free.
 */
export class Lens {
  readonly camera = new PerspectiveCamera();
  readonly size = new Vector2(1, 1);
  free: Region = { x: 0, y: 0, width: 1, height: 1 };
  /** The visitor's own, by a pinch or the zoom key. */
  magnification = 1;
  private shown: Window = {
    metresPerPixel: 1,
    centre: new Vector2(),
    pixel: new Vector2(),
    tilt: 0,
  };
  private jumps = true;

  /** The next update does not ease, as under a finger. */
  jump(): void {
    this.jumps = true;
  }

  /** On the view a metre from the eye. */
  get metresPerPixel(): number {
    return this.shown.metresPerPixel;
  }

  /** Vertical, in radians. */
  get fov(): number {
    return 2 * Math.atan((this.metresPerPixel * this.size.y) / 2);
  }

  /** The pixel in the middle of what is being looked at. */
  get middle(): Vector2 {
    return this.shown.pixel;
  }

  /** Where a pixel lies on the view a metre from the eye, with +Y up. */
  pointAt(pixel: Vector2): Vector2 {
    const { metresPerPixel, centre, pixel: anchor } = this.shown;
    return new Vector2(pixel.x - anchor.x, anchor.y - pixel.y)
      .multiplyScalar(metresPerPixel)
      .add(centre);
  }

  rayThrough(pixel: Vector2): Ray {
    const { x, y } = this.pointAt(pixel);
    const ahead = new Vector3(x, y, -1).normalize();
    return new Ray(new Vector3(), ahead).applyMatrix4(this.camera.matrixWorld);
  }

  /** How many metres are across the free part at the depth of `point`, with the whole piece shown. */
  metresAcross(piece: Exhibit, point: Vector3, settings: Settings): number {
    return this.fitting(piece, settings).metresPerPixel * this.free.width * this.depthOf(point);
  }

  /** Returns true while it is easing. */
  update(view: View, subject: Subject, settings: Settings, seconds: number): boolean {
    const { camera, shown } = this;
    const tilt = subject.piece ? levelling(subject.piece, settings) : 0;
    this.place(view, tilt);
    const goal = this.goal(view.gliding ? { ...subject, close: null } : subject, settings);
    goal.metresPerPixel /= this.magnification;
    const pixelsLeft =
      shown.pixel.distanceTo(goal.pixel) +
      Math.abs(shown.tilt - tilt) / goal.metresPerPixel +
      shown.centre.distanceTo(goal.centre) / goal.metresPerPixel +
      Math.abs(shown.metresPerPixel / goal.metresPerPixel - 1) * this.size.y;
    const eases = !this.jumps && !settings.cl_reduced_motion && pixelsLeft > 1;
    const share = eases ? 1 - Math.exp(-seconds / easingSeconds) : 1;
    this.jumps = false;
    shown.metresPerPixel = MathUtils.lerp(shown.metresPerPixel, goal.metresPerPixel, share);
    shown.centre.lerp(goal.centre, share);
    shown.pixel.lerp(goal.pixel, share);
    shown.tilt = MathUtils.lerp(shown.tilt, tilt, share);
    this.place(view, shown.tilt);

    const { x: width, y: height } = this.size;
    const shift = this.pointAt(new Vector2(width / 2, height / 2)).divideScalar(
      this.metresPerPixel,
    );
    camera.fov = MathUtils.radToDeg(this.fov);
    camera.near = settings.cl_near;
    camera.far = settings.cl_far;
    camera.setViewOffset(width, height, shift.x, -shift.y, width, height);
    return eases;
  }

  private place({ worldFromEye }: View, tilt: number): void {
    const { camera } = this;
    camera.matrix
      .fromArray(worldFromEye)
      .decompose(camera.position, camera.quaternion, camera.scale);
    camera.rotateX(tilt).updateMatrixWorld();
  }

  private depthOf(point: Vector3): number {
    return Math.max(-point.clone().applyMatrix4(this.camera.matrixWorldInverse).z, 0.05);
  }

  private goal({ piece, isFigure, close }: Subject, settings: Settings): Omit<Window, "tilt"> {
    const { x, y, width, height } = this.free;
    const pixel = new Vector2(x + width / 2, y + height / 2);
    if (close) {
      const centre = onView(close.point.clone().applyMatrix4(this.camera.matrixWorldInverse));
      return { metresPerPixel: close.metres / this.depthOf(close.point) / width, centre, pixel };
    }
    if (piece && !isFigure) {
      return { ...this.fitting(piece, settings), pixel };
    }
    const metresPerPixel = this.widest(settings) / (isFigure ? 3 : 1);
    const centre = new Vector2();
    return { metresPerPixel, centre, pixel: piece ? pixel : this.size.clone().divideScalar(2) };
  }

  private widest(settings: Settings): number {
    const span = (degrees: number) => 2 * Math.tan(MathUtils.degToRad(degrees) / 2);
    const across = Math.max(settings.cl_fov_across, leastDegreesAcross);
    // On an upright phone, a wide angle across would leave little but sky and floor.
    const forWidth = Math.min(span(across) / this.size.x, span(mostDegreesUp) / this.size.y);
    return Math.max(span(settings.cl_fov) / this.size.y, forWidth);
  }

  /** As from the piece's viewpoint, so that stepping nearer enlarges it. */
  private fitting(exhibit: Exhibit, settings: Settings) {
    const { piece, viewpoint } = exhibit;
    const eye = usualEye(exhibit, settings);
    const eyeFromWorld = new Matrix4()
      .lookAt(eye, new Vector3(...viewpoint.target), this.camera.up)
      .multiply(new Matrix4().makeRotationX(levelling(exhibit, settings)))
      .setPosition(eye)
      .invert();
    const least = new Vector2(Infinity, Infinity);
    const greatest = least.clone().negate();
    for (let corner = 0; corner < 8; corner++) {
      const along = (axis: 0 | 1 | 2) => (corner & (1 << axis) ? piece.max : piece.min)[axis];
      const seen = onView(new Vector3(along(0), along(1), along(2)).applyMatrix4(eyeFromWorld));
      least.min(seen);
      greatest.max(seen);
    }
    const span = greatest
      .clone()
      .sub(least)
      .divideScalar(exhibit.plot ? plotShare : pieceShare);
    const needed = Math.max(span.x / this.free.width, span.y / this.free.height);
    const widest = this.widest(settings);
    return {
      metresPerPixel: MathUtils.clamp(needed, widest / 40, widest * 2),
      centre: least.add(greatest).divideScalar(2),
    };
  }
}
