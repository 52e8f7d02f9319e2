import type { BufferGeometry, Mesh, Points } from "three";

import { loadShape } from "../gltf";
import type { Cut, PageFile } from "./hierarchy";

/** The clusters of one page that share a material. */
export type PageMesh = (Mesh | Points) & {
  geometry: BufferGeometry;
  userData: {
    page: number;
    surface: number;
    /** For each cluster: its place in the page, and then the members of a `Run`. */
    ranges: [within: number, start: number, count: number, error: number][];
  };
};

/** A stretch of a mesh's indices, or of its points. */
export interface Run {
  start: number;
  count: number;
  /** In the model's units. Points have it as their radius. */
  error: number;
}

export async function loadPages({ address }: PageFile): Promise<PageMesh[]> {
  return [...(await loadShape(address)).children] as PageMesh[];
}

/** What the cut shows of a mesh, in as few draws as it can. */
export function runsOf({ geometry, userData }: PageMesh, cut: Cut): Run[] {
  const shown = cut.get(userData.page) ?? [];
  const runs: Run[] = [];
  for (const [within, start, count, error] of userData.ranges) {
    if (!shown.includes(within)) {
      continue;
    }
    const last = runs.at(-1);
    if (last && last.start + last.count === start && (geometry.index || last.error === error)) {
      last.count += count;
      last.error = Math.max(last.error, error);
    } else {
      runs.push({ start, count, error });
    }
  }
  return runs;
}
