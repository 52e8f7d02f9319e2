import type { Ray } from "three";

import type { ControlHit } from "../exhibit";
import type { Target } from "./router";
import type { Visit } from "./visit";

const floorThickness = 0.03;

function exhibitTarget(visit: Visit, id: string, hit: ControlHit, turns: boolean): Target {
  const isPiece = hit.control === "";
  const takesDrags = hit.handle || !isPiece || turns;
  const live = visit.venue.live.get(id);
  return {
    name: `${id}/${hit.control}`,
    exhibit: id,
    distance: hit.distance,
    isHandle: hit.handle && !isPiece,
    takesDrags,
    receive(action, { id: pointer, ray }) {
      const isOwnClick = action === "click" && live?.takesClicks?.() === true;
      if (takesDrags || isOwnClick || action.startsWith("hover")) {
        live?.onPointer?.({ action, pointer, hit, ray });
      }
      if (action === "press" && takesDrags) {
        visit.guide.hold();
        visit.tookOver.send();
      } else if (action === "click" && isPiece && !isOwnClick && !visit.subject.close) {
        visit.goTo(id);
      }
    },
  };
}

/** The nearest thing of the scene along a ray: an exhibit's control, a piece, or the room. */
export function sceneTarget(visit: Visit, ray: Ray): Target | null {
  const seen = visit.subject.isFigure ? null : visit.world.pick(ray);
  let nearest: [string, ControlHit] | undefined;
  for (const [id, live] of visit.venue.live) {
    const hit = live.pick?.(ray);
    if (hit && hit.distance < (nearest?.[1].distance ?? Infinity)) {
      nearest = [id, hit];
    }
  }
  // A control lies on its own piece, or is drawn over it.
  const depth = nearest ? nearest[1].distance * (nearest[1].foremost ? 0.55 : 1) : 0;
  if (nearest && (!seen || seen.exhibit === nearest[0] || depth <= seen.distance)) {
    const [id, hit] = nearest;
    return exhibitTarget(visit, id, hit, visit.focus?.id === id && visit.focus.turns);
  }
  if (!seen) {
    return null;
  }
  const { distance, point, exhibit, onPiece, mapSpot } = seen;
  if (exhibit !== null && visit.venue.exhibit(exhibit).stop) {
    const turns = onPiece && visit.focus?.id === exhibit && visit.focus.turns;
    return exhibitTarget(visit, exhibit, { control: "", distance, point, handle: false }, turns);
  }
  return {
    name: mapSpot ? "map" : null,
    exhibit: null,
    distance,
    receive(action, { travels }) {
      const onFloor = travels && Math.abs(point.y) < floorThickness;
      if (action === "click" && (mapSpot || onFloor)) {
        visit.move({ do: "glide to spot", spot: mapSpot ?? [point.x, point.z] });
      }
    },
  };
}
