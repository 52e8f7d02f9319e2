import {
  Color,
  CylinderGeometry,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  Sphere,
  SRGBColorSpace,
  Vector3,
} from "three";

import type { Moment } from "../../exhibit";
import type { Visit } from "../../visit/visit";
import { box3 } from "../../world/stream";
import type { Beam, Crowd } from "../client";
import type { Room } from "../room";
import { Dots } from "./dots";
import { Figures } from "./figures";
import { Names } from "./names";

const nobody: Crowd = { figures: new Float32Array(), names: [], beam: null };
/** With no piece in focus, these are the pieces that may be being looked at. */
const nearest = { count: 4, metres: 5 };
/** Others move between snapshots, so a rest that is shorter than this is no rest. */
const millisecondsToRest = 250;
/** A beam from nearer than this would come out of the visitor's own eye. */
const leastMetresToBeam = 1;

/** What the shared visit adds to the scene: the others, the presenter's pointer and the answers. */
export class Company {
  /** As the canvas takes it. */
  private readonly accent = new Vector3();
  private readonly figures = new Figures(this.accent);
  private readonly names = new Names();
  private readonly answers = new Dots(new Vector3(0.12, 0.11, 0.1), 0);
  private readonly ownAnswer = new Dots(this.accent, 1);
  private readonly spot = new Dots(new Vector3(0.92, 0.2, 0.12), 2);
  private readonly beam = new Mesh(
    new CylinderGeometry(0.004, 0.004, 1, 6).rotateX(Math.PI / 2).translate(0, 0, 0.5),
    new MeshBasicMaterial({ transparent: true, opacity: 0.7, toneMapped: false }),
  );
  private crowd = nobody;
  private movedAt = -Infinity;

  constructor(
    private readonly visit: Visit,
    private readonly room: Room,
  ) {
    this.beam.visible = false;
    const { figures, names, answers, ownAnswer, spot, beam } = this;
    visit.world.scene.add(figures, names, answers, ownAnswer, spot, beam);
  }

  /** While no frames are drawn, it asks for one if somebody in sight has moved. */
  watch(): void {
    if (this.look()) {
      this.visit.redraw.send();
    }
  }

  update(moment: Moment): boolean {
    const { manifest, preferences } = this.visit;
    const { question, answered, results } = this.room.status;
    this.look();
    const { figures, names, beam } = this.crowd;
    const { r, g, b } = this.beam.material.color
      .set(manifest.style.accent)
      .getRGB(new Color(), SRGBColorSpace);
    this.accent.set(r, g, b);
    this.figures.show(figures);
    this.names.show(names, moment, preferences.values.cl_text_size);

    const pixel = moment.inHeadset ? 0.0012 : 1 / moment.pixelsPerRadian;
    const isHere = !question || question.scene === this.visit.venue.scene.id;
    const asked = isHere ? this.displacementOf(results?.exhibit ?? question?.exhibit) : undefined;
    this.answers.show(results?.points ?? [], asked, 6 * pixel);
    this.ownAnswer.show(answered instanceof Object ? [answered] : [], asked, 10 * pixel);
    this.spot.show(beam ? [beam.to] : [], this.displacementOf(beam?.exhibit), 9 * pixel);
    this.aimBeam(beam, moment.eye);
    return performance.now() - this.movedAt < millisecondsToRest;
  }

  /** Returns true if anything has changed. */
  private look(): boolean {
    const before = this.crowd;
    const seen = this.room.status.present > 1 ? this.room.client.crowd(this.pieces()) : nobody;
    const now = (this.crowd = this.visit.showsFigureAlone ? { ...nobody, beam: seen.beam } : seen);
    const moved =
      now.figures.length !== before.figures.length ||
      now.figures.some((value, at) => value !== before.figures[at]) ||
      JSON.stringify([now.names, now.beam]) !== JSON.stringify([before.names, before.beam]);
    if (moved) {
      this.movedAt = performance.now();
    }
    return moved;
  }

  private pieces(): number[][] {
    const { focus, venue, view } = this.visit;
    const eye = new Vector3(...view.position);
    return (focus ? [focus] : venue.stops)
      .map(({ piece }) => box3(piece).getBoundingSphere(new Sphere()))
      .filter((ball) => focus ?? ball.distanceToPoint(eye) < nearest.metres)
      .sort((one, other) => one.distanceToPoint(eye) - other.distanceToPoint(eye))
      .slice(0, nearest.count)
      .map(({ center, radius }) => [...center.toArray(), radius]);
  }

  private displacementOf(exhibit: string | undefined): Matrix4 | undefined {
    const { venue, focus, showsFigureAlone } = this.visit;
    if (showsFigureAlone && exhibit !== focus?.id) {
      return undefined;
    }
    return exhibit ? venue.live.get(exhibit)?.displacement() : new Matrix4();
  }

  private aimBeam(beam: Beam | null, eye: Vector3): void {
    const from = new Vector3(...(beam?.from ?? []));
    this.beam.visible =
      this.spot.visible && !this.visit.showsFigureAlone && from.distanceTo(eye) > leastMetresToBeam;
    if (beam && this.beam.visible) {
      const to = new Vector3(...beam.to).applyMatrix4(this.spot.matrix);
      this.beam.position.copy(from);
      this.beam.lookAt(to);
      this.beam.scale.z = from.distanceTo(to);
    }
  }
}
