import { Group, Matrix4, Vector3 } from "three";

import type { Clusters } from "../../manifest";
import type { WorldMaterial } from "../material";
import type { Model } from "../model";
import { Hierarchy, type PageFile } from "./hierarchy";
import { loadPages, type PageMesh, type Run, runsOf } from "./pages";

const mostAtOnce = 6;
/** So many of the most urgent files make a picture that is worth showing. */
const filesOfFirstPicture = 6;
const metresWorthALook = 0.01;

interface Held {
  state: "loading" | "there" | "failed";
  meshes: PageMesh[];
}

/** What the pages were chosen for. `eye` is in the model's space. */
interface Demand {
  eye: Vector3;
  pixelsPerRadian: number;
  budget: number;
}

/** The pages of one large model that are in memory, and the cut through them that is drawn. */
export class Scan {
  readonly group = new Group();
  /** The triangles and points of the cut. */
  primitives = 0;
  readonly #frame: Matrix4;
  readonly #scale: number;
  /** By surface. All the meshes share the list. */
  readonly #materials: WorldMaterial[] = [];
  /** The least recently wanted first. */
  readonly #held = new Map<PageFile, Held>();
  #hierarchy: Hierarchy | "absent" | "loading" | "failed" = "absent";
  #demand: Demand | null = null;
  // Both have the most urgent first.
  #pages: number[] = [];
  #files = new Set<PageFile>();
  #isStale = false;

  /** `track` is given each download, and must have `want` called again when that has ended. */
  constructor(
    private readonly entry: Clusters,
    private readonly track: (loading: Promise<void>) => void,
  ) {
    this.#frame = new Matrix4().fromArray(entry.frame);
    this.#scale = this.#frame.getMaxScaleOnAxis();
    this.group.matrixAutoUpdate = false;
  }

  get isOpen(): boolean {
    return this.#hierarchy !== "absent";
  }

  /** Of what is there, or on its way. */
  get bytes(): number {
    return bytesOf(this.#held.keys());
  }

  lacks(what: "anything" | "whatIsInView"): boolean {
    const files = [...this.#files].slice(0, what === "anything" ? Infinity : filesOfFirstPicture);
    return (
      this.#hierarchy === "loading" ||
      files.some((file) => (this.#held.get(file)?.state ?? "loading") === "loading")
    );
  }

  /** Asks for what that view lacks. It returns how much of `budget` the view needs. */
  want(eyeInWorld: Vector3, turned: Matrix4, pixelsPerRadian: number, budget: number): number {
    const hierarchy = this.#hierarchy;
    if (typeof hierarchy === "string") {
      if (hierarchy === "absent") {
        this.track(this.#open());
      }
      return 0;
    }
    const eye = eyeInWorld.clone().applyMatrix4(turned.clone().multiply(this.#frame).invert());
    const last = this.#demand;
    if (
      last?.pixelsPerRadian !== pixelsPerRadian ||
      last.budget !== budget ||
      last.eye.distanceTo(eye) * this.#scale > metresWorthALook
    ) {
      this.#choose(hierarchy, (this.#demand = { eye, pixelsPerRadian, budget }));
    }
    let loading = [...this.#held.values()].filter(({ state }) => state === "loading").length;
    for (const file of this.#files) {
      if (!this.#held.has(file) && loading++ < mostAtOnce) {
        this.track(this.#load(file));
      }
    }
    return bytesOf(this.#files);
  }

  /** Of what is not wanted, it keeps the latest that fits in `spare`, and returns the bytes. */
  trim(spare: number): number {
    const unwanted = [...this.#held.keys()].filter((file) => !this.#files.has(file));
    let bytes = bytesOf(unwanted);
    for (const file of unwanted) {
      if (bytes > Math.max(spare, 0)) {
        bytes -= file.bytes;
        this.#drop(file);
      }
    }
    return bytes;
  }

  /** Call it before each frame, once `model` has followed its pose. */
  show(model: Model, turned: Matrix4): void {
    if (this.#isStale && typeof this.#hierarchy !== "string") {
      this.#cut(this.#hierarchy);
    }
    this.group.matrix.multiplyMatrices(turned, this.#frame);
    this.group.matrixWorldNeedsUpdate = true;
    model.hideStandIns(this.primitives > 0);
    model.standIns.forEach(({ material }, surface) => (this.#materials[surface] = material));
    for (const mesh of this.group.children as PageMesh[]) {
      mesh.renderOrder = this.#materials[mesh.userData.surface]?.stage ?? 0;
    }
  }

  /** They are asked for again when they are next wanted. */
  forgetFailures(): void {
    this.#hierarchy = this.#hierarchy === "failed" ? "absent" : this.#hierarchy;
    this.#held.forEach(({ state }, file) => state === "failed" && this.#drop(file));
  }

  /** Lets go of everything. It can be used again afterwards. */
  close(): void {
    this.#hierarchy = "absent";
    this.#demand = null;
    this.#pages = [];
    this.#files.clear();
    this.trim(0);
    this.group.clear();
    this.primitives = 0;
  }

  async #open(): Promise<void> {
    const end = (outcome: Hierarchy | "failed") => {
      this.#hierarchy = this.#hierarchy === "loading" ? outcome : this.#hierarchy;
    };
    this.#hierarchy = "loading";
    try {
      end(await Hierarchy.load(this.entry.hierarchy));
    } catch (error) {
      end("failed");
      throw error;
    }
  }

  #choose(hierarchy: Hierarchy, { eye, pixelsPerRadian, budget }: Demand): void {
    this.#pages = [];
    this.#files.clear();
    let bytes = 0;
    for (const page of hierarchy.pagesWanted(eye, pixelsPerRadian)) {
      const file = hierarchy.fileOf(page);
      bytes += this.#files.has(file) ? 0 : file.bytes;
      if (bytes > budget) {
        break;
      }
      this.#pages.push(page);
      this.#files.add(file);
    }
    for (const file of [...this.#files].reverse()) {
      const held = this.#held.get(file);
      if (held && this.#held.delete(file)) {
        this.#held.set(file, held);
      }
    }
    this.#isStale = true;
  }

  async #load(file: PageFile): Promise<void> {
    const held: Held = { state: "loading", meshes: [] };
    this.#held.set(file, held);
    try {
      held.meshes = await loadPages(file);
    } catch (error) {
      held.state = "failed";
      throw error;
    }
    for (const mesh of held.meshes) {
      mesh.matrixAutoUpdate = false;
      mesh.material = this.#materials;
      mesh.onBeforeRender = (...[, , , , material, run]) =>
        (material as WorldMaterial).suitCluster((run as unknown as Run).error, this.#scale);
    }
    held.state = "there";
    this.#isStale = true;
  }

  #cut(hierarchy: Hierarchy): void {
    const isThere = (page: number) => this.#held.get(hierarchy.fileOf(page))?.state === "there";
    const cut = hierarchy.cutThrough(this.#pages.filter(isThere));
    this.group.clear();
    this.primitives = 0;
    for (const mesh of [...this.#files].flatMap((file) => this.#held.get(file)?.meshes ?? [])) {
      const { geometry, userData } = mesh;
      geometry.groups = runsOf(mesh, cut).map((run) => ({
        ...run,
        materialIndex: userData.surface,
      }));
      if (geometry.groups.length > 0) {
        this.group.add(mesh);
      }
      for (const { count } of geometry.groups) {
        this.primitives += geometry.index ? count / 3 : count;
      }
    }
    this.#isStale = false;
  }

  #drop(file: PageFile): void {
    for (const mesh of this.#held.get(file)?.meshes ?? []) {
      mesh.removeFromParent().geometry.dispose();
    }
    this.#held.delete(file);
  }
}

function bytesOf(files: Iterable<PageFile>): number {
  return [...files].reduce((sum, { bytes }) => sum + bytes, 0);
}
