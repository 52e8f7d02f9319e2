// The page's side of ../../../wasm/clusters/, which holds every rule of choosing clusters.
import type { Vector3 } from "three";

import type { Address, Box } from "../../manifest";
import { type Stretch, Wasm } from "../../wasm";
import { download } from "../download";
import { folderOf, loadTables } from "../gltf";

export interface PageFile {
  readonly address: Address;
  /** What its meshes take on the GPU. */
  readonly bytes: number;
}

/** For each page, the places within it of the clusters to show. */
export type Cut = ReadonlyMap<number, readonly number[]>;

/** What exhibits/publish/clustered.cpp puts in the file's `extras`. */
interface Stored {
  bounds: Box;
  /** `pages` are the first, and the one after the last. */
  files: { uri: string; pages: [number, number]; bytes: number }[];
}

// It is kept from scene to scene.
let module: Promise<WebAssembly.Module> | undefined;

function fetchModule(): Promise<WebAssembly.Module> {
  const address = new URL("clusters.wasm", import.meta.url).href;
  return (module ??= download(address, async (code) =>
    WebAssembly.compile(await code.arrayBuffer()),
  ).catch((error: unknown) => {
    module = undefined;
    throw error;
  }));
}

/** Which pages of clusters a large model has, and which of them to show. */
export class Hierarchy {
  private constructor(
    private readonly wasm: Wasm,
    private readonly files: readonly PageFile[],
  ) {}

  static async load(address: Address): Promise<Hierarchy> {
    const [wasm, { extras, tables }] = await Promise.all([
      fetchModule().then((compiled) => Wasm.start(compiled)),
      loadTables(address),
    ]);
    const { bounds, files } = extras as Stored;
    const [pageBytes, clusterBytes] = tables.map((table) => table.byteLength);
    const room = wasm.ask({ bounds, pageBytes, clusterBytes }) as Stretch[];
    room.forEach((stretch, at) => wasm.bytes(...stretch).set(tables[at] ?? []));
    const byPage = new Array<PageFile>(files[0]?.pages[1] ?? 0);
    for (const { uri, pages, bytes } of files) {
      byPage.fill({ address: folderOf(address) + uri, bytes }, ...pages);
    }
    return new Hierarchy(wasm, byPage);
  }

  fileOf(page: number): PageFile {
    const file = this.files[page];
    if (!file) {
      throw new Error("a page of clusters is in no file");
    }
    return file;
  }

  /** The most urgent first, and any first few will do. `eye` is in the model's space. */
  pagesWanted(eye: Vector3, pixelsPerRadian: number): number[] {
    return this.numbers({ eye: eye.toArray(), angle: 1 / pixelsPerRadian });
  }

  /** Those of the finest cut that has no more triangles and points than that. */
  pagesWithin(primitives: number): number[] {
    return this.numbers({ primitives });
  }

  /** It has no cracks, whichever pages are `open`. */
  cutThrough(open: readonly number[]): Cut {
    const pairs = this.numbers({ open });
    const cut = new Map<number, number[]>();
    for (let at = 0; at < pairs.length; at += 2) {
      const [page = 0, within = 0] = pairs.slice(at, at + 2);
      cut.set(page, [...(cut.get(page) ?? []), within]);
    }
    return cut;
  }

  private numbers(request: object): number[] {
    return [...new Uint32Array(this.wasm.copyOut(this.wasm.ask(request) as Stretch, []))];
  }
}
