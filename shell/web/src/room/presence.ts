// What this page tells the others of its visitor.
import { type Ray, Vector3 } from "three";

import { presentState } from "../console/replies";
import type { Session } from "../console/session";
import type { JsonObject } from "../manifest";
import { sceneTarget } from "../visit/scene_targets";
import type { Visit } from "../visit/visit";
import type { Beam, Presence } from "./client";

/** Where a ray meets an exhibit, as every other screen can find it again. */
export function beamAlong(visit: Visit, ray: Ray, target = sceneTarget(visit, ray)): Beam | null {
  const exhibit = target?.exhibit;
  const live = visit.venue.live.get(exhibit ?? "");
  if (!exhibit || !live) {
    return null;
  }
  const distance = live.distanceToDrawing?.(ray) ?? target.distance;
  const to = ray.at(distance, new Vector3()).applyMatrix4(live.displacement().invert());
  return { from: ray.origin.toArray(), to: to.toArray(), exhibit };
}

export function presence({ visit, headset }: Session, points: boolean): Omit<Presence, "seconds"> {
  const pointing = points ? visit.router.onExhibit : null;
  return {
    scene: visit.venue.scene.id,
    hands: headset
      .hands()
      .map((ray) => ray && { from: ray.origin.toArray(), to: ray.at(1, new Vector3()).toArray() }),
    beam: pointing && beamAlong(visit, pointing.ray, pointing.target),
  };
}

/** A tour that the presenter has walked away from is not shown to those who follow. */
export function presentedState({ visit }: Session): JsonObject {
  return { ...presentState(visit), ...(!visit.guide.isGuiding && { tour: null, step: null }) };
}
