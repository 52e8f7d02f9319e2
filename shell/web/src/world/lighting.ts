import { Color, type Texture, Vector3 } from "three";

import type { Environment } from "../manifest";

/** render/color.hpp's key colours, which are shown in the house accent. */
export const accentKeys = [0xffb547, 0x8a4b08].map((rgb) =>
  new Vector3().setFromColor(new Color(rgb)),
);

/** The uniforms that all materials share: the light of the present scene. */
export class Lighting {
  readonly uniforms = {
    diffuse: { value: Array.from({ length: 9 }, () => new Vector3()) },
    keyLight: { value: new Vector3() },
    accent: { value: accentKeys },
    accentKeys: { value: accentKeys },
    reflections: { value: null as Texture | null },
    panorama: { value: null as Texture | null },
    panoramaSize: { value: new Vector3(1, 1, 1) },
    pixelsPerRadian: { value: 600 },
  };

  /** Its pictures come later. */
  take(environment: Environment): void {
    const { uniforms } = this;
    uniforms.diffuse.value = environment.diffuse.map((each) => new Vector3(...each));
    uniforms.keyLight.value.set(...environment.keyLight);
    uniforms.accent.value = environment.accent.map((each) => new Vector3(...each));
    uniforms.reflections.value = uniforms.panorama.value = null;
    if (environment.panorama) {
      const { halfSize, height } = environment.panorama;
      uniforms.panoramaSize.value.set(...halfSize, height);
    }
  }
}
