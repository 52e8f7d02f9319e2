// Which grade each thing should have, as exhibits/streaming/streamer.cpp decides it.
import { type Frustum, Vector3 } from "three";

import type { Plan, Rectangle } from "../manifest";
import type { Stream } from "./stream";

/** With the most tiles and what is on its way, it leaves all textures under 300 MB. */
const budgetBytes = 160e6;
/** For the pages of all large models. They are kept as well, in case the context is lost. */
const clusterBudgetBytes = 64e6;
/** Until a large model is so far across, the overview in its grades will do. */
const pixelsOfOverview = 100;

export interface View {
  readonly eye: Vector3;
  readonly frustum: Frustum;
  readonly pixelsPerRadian: number;
  readonly focus: string | null;
  /** A plot has the view to itself. */
  readonly figureAlone: boolean;
}

/** How many pixels a metre must have at that distance. */
export function pixelsPerMetre(pixelsPerRadian: number, distance: number): number {
  return pixelsPerRadian / Math.max(distance, 0.05);
}

function crosses([minX, minZ, maxX, maxZ]: Rectangle, from: Vector3, to: Vector3): boolean {
  const [x1, x2] = [(minX - from.x) / (to.x - from.x), (maxX - from.x) / (to.x - from.x)];
  const [z1, z2] = [(minZ - from.z) / (to.z - from.z), (maxZ - from.z) / (to.z - from.z)];
  const enters = Math.max(Math.min(x1, x2), Math.min(z1, z2), 0);
  return enters < Math.min(Math.max(x1, x2), Math.max(z1, z2), 0.98);
}

function behindWall(stream: Stream, eye: Vector3, plan: Plan | undefined): boolean {
  const middle = stream.subject.getCenter(new Vector3());
  return (
    plan !== undefined &&
    stream.exhibit !== null &&
    eye.y < plan.height &&
    plan.walls.some((wall) => crosses(wall, eye, middle))
  );
}

function claim(stream: Stream, view: View, plan: Plan | undefined): void {
  const { eye, frustum, focus } = view;
  const focused = stream.exhibit?.id === focus;
  let distance = stream.subject.distanceToPoint(eye);
  if (focused) {
    const [x, z] = stream.exhibit.viewpoint.spot;
    distance = Math.min(distance, stream.subject.distanceToPoint(new Vector3(x, 1.7, z)));
  }
  stream.distance = focused ? -1 : distance;
  stream.inView = focused || frustum.intersectsBox(stream.box);
  const sight = Math.min(Math.max(1.3 * eye.y, 80), 160) + (stream.held >= 0 ? 10 : 0);
  if (stream.hidden || (view.figureAlone && stream.exhibit) || (plan && distance > sight)) {
    stream.wanted = -1;
    return;
  }
  const hasLess =
    stream.scan !== undefined ||
    stream.gradeFor(pixelsPerMetre(view.pixelsPerRadian, distance)) > 0;
  const isUnseen = !stream.inView || (!focused && hasLess && behindWall(stream, eye, plan));
  // Enough for a glance, until it is turned to. A zoom on something else does not count.
  const glance = Math.min(view.pixelsPerRadian, 1000) / 4;
  stream.pixelsPerRadian = isUnseen ? glance : view.pixelsPerRadian;
  stream.wanted = stream.gradeFor(pixelsPerMetre(stream.pixelsPerRadian, distance));
  if (focused && stream.pose.studied?.wantsFinest) {
    stream.wanted = stream.gradeFor(Infinity);
    stream.pixelsPerRadian *= 2; // raking light shows the faintest relief
  }
  while (stream.wanted > 0 && stream.bytesAt(stream.wanted) > budgetBytes) {
    stream.wanted -= 1;
  }
}

/** Sets what each stream wants, and sorts them with the most urgent first. */
export function chooseGrades(streams: Stream[], view: View, plan: Plan | undefined): void {
  for (const stream of streams) {
    claim(stream, view, plan);
  }
  streams.sort((a, b) => Number(b.inView) - Number(a.inView) || a.distance - b.distance);

  // All give way alike, the farthest first, but for the one that is being looked at.
  let claimed = streams.reduce((sum, stream) => sum + stream.bytesAt(stream.wanted), 0);
  const change = (stream: Stream, grade: number) => {
    claimed += stream.bytesAt(grade) - stream.bytesAt(stream.wanted);
    stream.wanted = grade;
  };
  for (let round = 0; round < 8 && claimed > budgetBytes; ++round) {
    for (const stream of streams.slice(1).reverse()) {
      if (claimed > budgetBytes && stream.wanted > 0 && stream.distance >= 0) {
        change(stream, stream.wanted - 1);
      }
    }
  }
  // What is left over lets the nearer ones keep what they have, unless it is far too fine.
  for (const stream of streams) {
    const { held, wanted } = stream;
    const fits = claimed + stream.bytesAt(held) - stream.bytesAt(wanted) <= budgetBytes;
    if (wanted >= 0 && held > wanted && held <= wanted + 3 && fits) {
      change(stream, held);
    }
  }
}

function needsPages({ scan, held, subject, pixelsPerRadian }: Stream, view: View): boolean {
  // One that is only out of sight keeps its pages, while there is room.
  const sharpness = scan?.isOpen
    ? 2 * Math.max(view.pixelsPerRadian, pixelsPerRadian)
    : pixelsPerRadian;
  const across = subject.min.distanceTo(subject.max);
  return (
    held >= 0 &&
    across * pixelsPerMetre(sharpness, subject.distanceToPoint(view.eye)) > pixelsOfOverview
  );
}

/** Shares memory among the large models, once `chooseGrades` has sorted their streams. */
export function choosePages(streams: Stream[], view: View): void {
  const open = streams.filter((stream) => stream.scan && needsPages(stream, view));
  streams.forEach((stream) => stream.scan?.isOpen && !open.includes(stream) && stream.scan.close());
  // Each may have an equal share, and leaves what it does not need to those that are nearer.
  let left = clusterBudgetBytes;
  [...open].reverse().forEach(({ scan, pose, pixelsPerRadian }, served) => {
    left -= scan?.want(view.eye, pose.turned, pixelsPerRadian, left / (open.length - served)) ?? 0;
  });
  open.forEach(({ scan }) => (left -= scan?.trim(left) ?? 0));
}
