import {
  ClampToEdgeWrapping,
  LinearFilter,
  LinearMipmapLinearFilter,
  NearestFilter,
  NoColorSpace,
  SRGBColorSpace,
  Texture,
  type Wrapping,
} from "three";

import { download } from "./download";

export interface Sampling {
  readonly srgb?: boolean;
  readonly mipmaps?: boolean;
  readonly nearest?: boolean;
  readonly wrapS?: Wrapping;
  readonly wrapT?: Wrapping;
}

function decodePicture(bytes: Blob): Promise<ImageBitmap> {
  return createImageBitmap(bytes, { premultiplyAlpha: "none", colorSpaceConversion: "none" });
}

interface Entry {
  readonly texture: Promise<Texture<ImageBitmap>>;
  holders: number;
}

function bytesOf({ image, generateMipmaps }: Texture<ImageBitmap>): number {
  return Math.round(image.width * image.height * (generateMipmaps ? 16 / 3 : 4));
}

/** Shares each texture among those who hold it, and frees it after the last. */
export class Textures {
  /** What they all take on the GPU. */
  bytes = 0;
  readonly #entries = new Map<string | Blob, Entry>();

  constructor(private readonly anisotropy: number) {}

  /** It is held until `until` is aborted. Its picture is kept, in case the context is lost. */
  hold(source: string | Blob, sampling: Sampling, until: AbortSignal): Promise<Texture> {
    until.throwIfAborted();
    const key = typeof source === "string" ? source + JSON.stringify(sampling) : source;
    const entry = this.#entries.get(key) ?? { texture: this.#load(source, sampling), holders: 0 };
    const forget = () => this.#entries.get(key) === entry && this.#entries.delete(key);
    this.#entries.set(key, entry);
    entry.holders += 1;
    entry.texture.catch(forget);
    until.addEventListener("abort", () => {
      entry.holders -= 1;
      if (entry.holders === 0) {
        forget();
        entry.texture.then((texture) => this.#free(texture), forget);
      }
    });
    return entry.texture;
  }

  async #load(source: string | Blob, sampling: Sampling): Promise<Texture<ImageBitmap>> {
    const texture = new Texture(
      await (typeof source === "string" ? download(source, decodePicture) : decodePicture(source)),
    );
    texture.flipY = false;
    texture.colorSpace = sampling.srgb ? SRGBColorSpace : NoColorSpace;
    texture.wrapS = sampling.wrapS ?? ClampToEdgeWrapping;
    texture.wrapT = sampling.wrapT ?? ClampToEdgeWrapping;
    texture.generateMipmaps = sampling.mipmaps === true;
    texture.minFilter = sampling.mipmaps ? LinearMipmapLinearFilter : LinearFilter;
    texture.magFilter = sampling.nearest ? NearestFilter : LinearFilter;
    texture.anisotropy = sampling.mipmaps ? this.anisotropy : 1;
    texture.needsUpdate = true;
    this.bytes += bytesOf(texture);
    return texture;
  }

  #free(texture: Texture<ImageBitmap>): void {
    this.bytes -= bytesOf(texture);
    texture.dispose();
    texture.image.close();
  }
}
