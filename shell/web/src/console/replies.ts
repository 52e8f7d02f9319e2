import { MathUtils } from "three";

import type { JsonObject } from "../manifest";
import type { Visit } from "../visit/visit";
import type { View } from "../walker";
import type { Session } from "./session";

export function tidy(value: number, scale = 1e9): number {
  return Math.round(value * scale) / scale + 0;
}

function eyeOf(view: View): JsonObject {
  const [x, y, z] = view.position.map((value) => tidy(value));
  const yaw = tidy(MathUtils.radToDeg(view.yaw));
  return { x, y, z, yaw: yaw === -180 ? 180 : yaw, pitch: tidy(MathUtils.radToDeg(view.pitch)) };
}

export function status({ visit, page, screen, headset }: Session): JsonObject {
  const { view, guide } = visit;
  return {
    mode: view.mode,
    scene: visit.venue.scene.id,
    language: visit.language.tag,
    ...eyeOf(view),
    hover: visit.router.hovered?.exhibit ?? null,
    focus: view.focus,
    narration: visit.narrator.speaking,
    fov: tidy(MathUtils.radToDeg(visit.lens.fov), 1e3),
    reader: page.reader.state,
    mark: null,
    gliding: view.gliding,
    arrivals: view.arrivals,
    cancelled: view.cancelled,
    captured: screen.pointers.captured,
    tour: guide.tour?.id ?? null,
    step: guide.tour && guide.index + 1,
    kiosk: null,
    xr: headset.state,
  };
}

export async function state({ visit }: Session): Promise<JsonObject> {
  await visit.venue.ready;
  return presentState(visit);
}

/** Of the exhibits that are live so far. */
export function presentState(visit: Visit): JsonObject {
  const { venue, view, guide } = visit;
  return {
    format: 1,
    scene: venue.scene.id,
    language: visit.language.tag,
    pose: eyeOf(view),
    focus: view.focus,
    tour: guide.tour?.id ?? null,
    step: guide.tour && guide.index + 1,
    exhibits: Object.fromEntries([...venue.live].map(([id, live]) => [id, live.state()])),
  };
}
