import { BufferAttribute, BufferGeometry, Group, Mesh, type Object3D, Points } from "three";

import type { Exhibit } from "../../manifest";
import { loadShape } from "../gltf";
import { Hierarchy } from "./hierarchy";
import { loadPages, type PageMesh, type Run, runsOf } from "./pages";

/** The tools hold a mesh several times over while they sort it, and a phone must have room. */
const mostPrimitives = 2_000_000;
const mostAtOnce = 6;

/** Only the positions, so that the rest of the file can go. A run's vertices follow each other. */
function shapeOf({ geometry }: PageMesh, { start, count }: Run): Object3D {
  const corners = geometry.index?.array.slice(start, start + count) as Uint32Array | undefined;
  const first = corners?.reduce((a, b) => Math.min(a, b)) ?? start;
  const last = corners?.reduce((a, b) => Math.max(a, b)) ?? start + count - 1;
  const positions = geometry.getAttribute("position").array.slice(3 * first, 3 * last + 3);
  const shape = new BufferGeometry().setAttribute("position", new BufferAttribute(positions, 3));
  const own = corners?.map((corner) => corner - first);
  return own ? new Mesh(shape.setIndex(new BufferAttribute(own, 1))) : new Points(shape);
}

/** A model's meshes for its tools, at rest and without materials. */
export async function loadFinestShape({ grades, clusters }: Exhibit): Promise<Object3D | null> {
  const file = grades.at(-1)?.file;
  const root = file === undefined ? null : await loadShape(file);
  if (!root || !clusters) {
    return root;
  }
  const hierarchy = await Hierarchy.load(clusters.hierarchy);
  const cut = hierarchy.cutThrough(hierarchy.pagesWithin(mostPrimitives));
  const files = [...new Set([...cut.keys()].map((page) => hierarchy.fileOf(page)))];
  const shapes = new Group();
  for (let at = 0; at < files.length; at += mostAtOnce) {
    const meshes = await Promise.all(files.slice(at, at + mostAtOnce).map(loadPages));
    for (const mesh of meshes.flat()) {
      runsOf(mesh, cut).forEach((run) => shapes.add(shapeOf(mesh, run)));
    }
  }
  // The stand-ins are children of the node in whose space the clusters lie.
  const standIns: Object3D[] = [];
  root.traverse((node) => "standsInFor" in node.userData && standIns.push(node));
  standIns[0]?.parent?.remove(...standIns).add(shapes);
  root.updateMatrixWorld();
  return root;
}
