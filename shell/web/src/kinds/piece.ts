import { element } from "../dom";
import { CommandError, type Host, type LiveExhibit } from "../exhibit";
import type { Exhibit, JsonObject } from "../manifest";
import type { Visit } from "../visit/visit";
import { Annotations } from "./annotations";
import { Pages } from "./pages";
import type { Part } from "./part";
import { Recording } from "./recording";
import { Studying } from "./studying";
import { Zooming } from "./surface";
import { Turning } from "./turning";

function partsOf(exhibit: Exhibit, host: Host, visit: Visit): Part[] {
  const setting = { exhibit, host, visit };
  const { surface, turns, annotations, media, pages, study } = exhibit;
  const studying = study && new Studying(setting, study);
  const zooming = surface && new Zooming(setting, surface);
  const turning = turns && !surface ? new Turning(setting, studying) : undefined;
  return [
    studying,
    annotations?.length
      ? new Annotations(setting, annotations, zooming, turning, studying)
      : undefined,
    zooming,
    turning,
    media && new Recording(setting, media),
    pages && new Pages(setting, pages.length, zooming),
  ].filter((part) => part !== undefined);
}

// The program keeps some keys under "params", and a part need not know which.
function flat({ params, ...others }: JsonObject): JsonObject {
  return { ...others, ...(params as JsonObject | undefined) };
}

function nested(values: JsonObject, model: JsonObject | null): JsonObject {
  const params = Object.keys(model?.params ?? {}).filter((key) => key in values);
  const atTop = Object.entries(values).filter(
    ([key]) => !params.includes(key) || model?.[key] !== undefined,
  );
  const below = Object.fromEntries(params.map((key) => [key, values[key]]));
  return { ...Object.fromEntries(atTop), ...(params.length > 0 && { params: below }) };
}

/** Any exhibit but a plot. It does whatever its entry in the manifest makes possible. */
export function livePiece(exhibit: Exhibit, host: Host, visit: Visit): LiveExhibit {
  const parts = partsOf(exhibit, host, visit);
  const first = <Value>(ask: (part: Part) => Value | null | undefined) =>
    parts.map(ask).find((value) => value !== undefined && value !== null) ?? null;
  const merged = (ask: (part: Part) => JsonObject | undefined) =>
    Object.fromEntries(parts.flatMap((part) => Object.entries(ask(part) ?? {})));
  const state = () =>
    nested(
      merged((part) => part.state()),
      exhibit.state,
    );
  const opening = state();

  function set(values: JsonObject): void {
    // A page or an annotation changes the zoom, so one that is asked for comes after them.
    const { zoom, ...others } = flat(values);
    const ordered = zoom ? { ...others, zoom } : zoom === null ? { zoom, ...others } : others;
    const setters = Object.entries(ordered).flatMap(([key, value = null]) => {
      const part = parts.find((each) => Object.hasOwn(each.state(), key));
      if (!part && !Object.hasOwn(flat(exhibit.state ?? {}), key)) {
        throw new CommandError(`"${exhibit.id}" has no "${key}"`);
      }
      return part ? part.prepare(key, value) : [];
    });
    setters.forEach((setter) => setter());
    host.changed();
    host.redraw();
  }

  // What is thrown becomes a rejection.
  const promised = (work: () => void) =>
    new Promise<void>((resolve) => {
      work();
      resolve();
    });
  const settled = async () => {
    await Promise.all(parts.map(async (part) => part.settled?.()));
  };
  const panels = parts.flatMap(({ panel }) => panel ?? []);
  return {
    panel: panels.length > 0 ? element("div", { class: "controls" }, ...panels) : undefined,
    note: () => first((part) => part.note?.()),
    closeView: () => first((part) => part.closeView?.()),
    displacement: () => visit.world.pieceMatrix(exhibit.id),
    pick: (ray) => first((part) => part.pick?.(ray)),
    takesClicks: () => parts.some((part) => part.takesClicks?.()),
    measure: async (rays) =>
      (await first((part) => part.measure?.(rays))) ??
      `"${exhibit.id}" has no tape; name a piece that has`,
    isPlaying: () => parts.some((part) => part.isPlaying?.()),
    onPointer: (event) => parts.forEach((part) => part.onPointer?.(event)),
    onFocus: (focused) => parts.forEach((part) => part.onFocus?.(focused)),
    onMediaKey: (key) => parts.forEach((part) => part.onMediaKey?.(key)),
    update: (moment) => parts.filter((part) => part.update?.(moment)).length > 0,
    state,
    apply: ({ values, fromStart }) =>
      promised(() => set(fromStart ? { ...flat(opening), ...flat(values) } : values)),
    param: (name, value) =>
      promised(() => {
        const params = parts.flatMap((part) => part.params ?? []);
        set({ [visit.walker.find("slider", name, params, String)]: value });
      }),
    inspect: async () => {
      await settled();
      return nested(
        merged((part) => part.inspect?.()),
        exhibit.inspect,
      );
    },
    settled,
    dispose: () => parts.forEach((part) => part.dispose?.()),
  };
}
