import {
  type AnimationClip,
  Box3,
  type BufferGeometry,
  ClampToEdgeWrapping,
  type Line,
  type Mesh,
  MeshBasicMaterial,
  MirroredRepeatWrapping,
  type Object3D,
  Points,
  RepeatWrapping,
  SkinnedMesh,
  Vector3,
  type Wrapping,
} from "three";
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { GLTFLoader, type GLTFParser } from "three/addons/loaders/GLTFLoader.js";

import type { Address } from "../manifest";
import { download } from "./download";
import type { Lighting } from "./lighting";
import { type MapSpec, type MaterialSpec, WorldMaterial } from "./material";
import type { Textures } from "./textures";

/** What all that is loaded draws on. */
export interface Supplies {
  readonly textures: Textures;
  readonly lighting: Lighting;
}

export type Drawn = (Mesh | Line | Points) & { geometry: BufferGeometry; material: WorldMaterial };

export interface LoadedGltf {
  readonly root: Object3D;
  readonly drawn: readonly Drawn[];
  readonly clip: AnimationClip | undefined;
}

type StoredMap = Omit<MapSpec, "texture"> & { readonly texture: number; readonly srgb: boolean };

/** The parts of a file that exhibits/publish/gltf/materials.cpp writes. */
interface Stored {
  materials: { extras: MaterialSpec<StoredMap> }[];
  textures: { sampler: number; extensions: { EXT_texture_webp: { source: number } } }[];
  samplers: { magFilter: number; minFilter: number; wrapS: number; wrapT: number }[];
  images: ({ uri: string } | { bufferView: number })[];
}

// Not from WebGL2RenderingContext: a browser that lacks it must get as far as the text version.
const gl = { NEAREST: 0x2600, LINEAR: 0x2601, REPEAT: 0x2901, CLAMP_TO_EDGE: 0x812f };

function wrapping(code: number): Wrapping {
  if (code === gl.CLAMP_TO_EDGE) {
    return ClampToEdgeWrapping;
  }
  return code === gl.REPEAT ? RepeatWrapping : MirroredRepeatWrapping;
}

function item<Item>(list: readonly Item[], index: number): Item {
  const found = list[index];
  if (found === undefined) {
    throw new Error("a glTF file names an item that it lacks");
  }
  return found;
}

/** Gives each material's description, with its textures loaded. */
function loadSpecs(parser: GLTFParser, folder: string, textures: Textures, until: AbortSignal) {
  const file = parser.json as Stored;
  const sources = new Map<number, Promise<string | Blob>>();
  const sourceOf = async (index: number) => {
    const image = item(file.images, index);
    return "uri" in image
      ? folder + image.uri
      : new Blob([(await parser.getDependency("bufferView", image.bufferView)) as ArrayBuffer]);
  };
  const loadMap = async (map: StoredMap): Promise<MapSpec> => {
    const { sampler, extensions } = item(file.textures, map.texture);
    const { magFilter, minFilter, wrapS, wrapT } = item(file.samplers, sampler);
    const source = sources.get(map.texture) ?? sourceOf(extensions.EXT_texture_webp.source);
    sources.set(map.texture, source);
    const sampling = {
      srgb: map.srgb,
      mipmaps: minFilter !== gl.LINEAR,
      nearest: magFilter === gl.NEAREST,
      wrapS: wrapping(wrapS),
      wrapT: wrapping(wrapT),
    };
    return { ...map, texture: await textures.hold(await source, sampling, until) };
  };
  return Promise.all(
    file.materials.map(async ({ extras }): Promise<MaterialSpec> => {
      const maps = Object.entries(extras.maps ?? {}).map(
        async ([name, map]) => [name, await loadMap(map)] as const,
      );
      return { ...extras, maps: Object.fromEntries(await Promise.all(maps)) };
    }),
  );
}

/** About the spacing of a cloud's points, were they spread over a surface that fills their box. */
function pointDiameter(points: Drawn): number {
  const share = Math.min(1.6 / Math.sqrt(points.geometry.getAttribute("position").count), 0.012);
  return share * new Box3().setFromObject(points).getSize(new Vector3()).length();
}

function specFor(object: Drawn, spec: MaterialSpec): MaterialSpec {
  const has = (attribute: string) => object.geometry.hasAttribute(attribute);
  const lacksNormals = spec.shading === "lit" && !has("normal") && !spec.flatShading;
  return {
    ...spec,
    shading: lacksNormals ? "unlit" : spec.shading,
    vertexColors: has("color"),
    tangents: has("tangent"),
    pointDiameter: object instanceof Points ? pointDiameter(object) : undefined,
  };
}

// Three.js's materials are passed over, so a stand-in carries the index of ours.
const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder).register(() => ({
  name: "vitrine",
  loadMaterial: (index) => Promise.resolve(new MeshBasicMaterial({ name: String(index) })),
}));

/** With its slash. */
export function folderOf(address: Address): string {
  return address.slice(0, address.lastIndexOf("/") + 1);
}

function parse(address: Address) {
  const folder = folderOf(address);
  return download(address, async (bytes) => loader.parseAsync(await bytes.arrayBuffer(), folder));
}

/** The meshes of one of the site's files, without their materials or textures. */
export async function loadShape(address: Address): Promise<Object3D> {
  const { scene } = await parse(address);
  scene.updateMatrixWorld();
  return scene;
}

/** The buffer views of a file that has nothing to draw, decoded. */
export async function loadTables(address: Address) {
  const { parser, userData } = await parse(address);
  const views = (await parser.getDependencies("bufferView")) as ArrayBuffer[];
  return { extras: userData as unknown, tables: views.map((view) => new Uint8Array(view)) };
}

/** Loads one of the site's files. All that it takes on the GPU is freed when `until` is aborted. */
export async function loadGltf(
  address: Address,
  { textures, lighting }: Supplies,
  until: AbortSignal,
  distant = false,
): Promise<LoadedGltf> {
  const { scene, parser, animations } = await parse(address);
  const specs = await loadSpecs(parser, parser.options.path, textures, until);
  until.throwIfAborted();
  scene.updateMatrixWorld();
  const drawn: Drawn[] = [];
  const materials = new Map<string, WorldMaterial>();
  scene.traverse((each) => {
    if (!("geometry" in each)) {
      return;
    }
    const object = each as Drawn;
    const index = Number(object.material.name);
    const spec = { ...specFor(object, item(specs, index)), distant };
    const key = [index, spec.shading, spec.vertexColors, spec.tangents, spec.pointDiameter].join();
    object.material = materials.get(key) ?? new WorldMaterial(spec, lighting);
    materials.set(key, object.material);
    // The backdrop's parts cover one another in order.
    object.renderOrder = object.material.stage + (distant ? drawn.length / 1000 : 0);
    object.frustumCulled = !distant && !spec.inFloor && !(object instanceof SkinnedMesh);
    drawn.push(object);
  });
  until.addEventListener("abort", () => {
    scene.removeFromParent();
    for (const object of drawn) {
      object.geometry.dispose();
      object.material.dispose();
      if (object instanceof SkinnedMesh) {
        object.skeleton.dispose();
      }
    }
  });
  return { root: scene, drawn, clip: animations[0] };
}
