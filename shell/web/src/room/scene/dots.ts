import {
  GreaterDepth,
  Group,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  type Matrix4,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  type Vector3,
} from "three";

import type { Vec3 } from "../../manifest";
import { stages } from "../../world/material";

const vertexShader = `
  attribute vec3 centre;
  uniform float size;
  varying vec2 offset;

  void main() {
    vec3 seen = (modelViewMatrix * vec4(centre, 1.0)).xyz;
    offset = position.xy;
    // A little nearer than the surface that it lies on, and in the same place on the screen.
    seen = (seen + vec3(offset * size * -seen.z, 0.0)) * 0.97;
    gl_Position = projectionMatrix * vec4(seen, 1.0);
  }`;

// The two rims show on any colour.
const fragmentShader = `
  uniform vec3 fill;
  uniform float opacity;
  varying vec2 offset;

  void main() {
    float radius = length(offset), blur = fwidth(radius);
    vec3 color = mix(fill, vec3(1.0), smoothstep(0.6 - blur, 0.6, radius));
    color = mix(color, vec3(0.1), smoothstep(0.85 - blur, 0.85, radius));
    gl_FragColor = vec4(color, opacity * smoothstep(1.0, 1.0 - blur, radius));
  }`;

/** Marks on an exhibit, of one size on the screen. Those behind something show faintly. */
export class Dots extends Group {
  private readonly geometry = new InstancedBufferGeometry();
  private readonly size = { value: 0 };
  private points = "";

  constructor(fill: Vector3, order: number) {
    super();
    const { index, attributes } = new PlaneGeometry(2, 2);
    Object.assign(this.geometry, { index, attributes });
    for (const [opacity, test] of [
      [0.35, { depthFunc: GreaterDepth }],
      [1, {}],
    ] as const) {
      const uniforms = { fill: { value: fill }, opacity: { value: opacity }, size: this.size };
      const blending = { transparent: true, depthWrite: false, ...test };
      const material = new ShaderMaterial({ vertexShader, fragmentShader, uniforms, ...blending });
      const placing = { renderOrder: stages.text + 3 + order / 10, frustumCulled: false };
      this.add(Object.assign(new Mesh(this.geometry, material), placing));
    }
    this.matrixAutoUpdate = this.visible = false;
  }

  /** Without a `displacement` there is nothing here for them to lie on. */
  show(points: readonly Vec3[], displacement: Matrix4 | undefined, radians: number): void {
    this.visible = points.length > 0 && displacement !== undefined;
    this.matrix.copy(displacement ?? this.matrix);
    this.matrixWorldNeedsUpdate = true;
    this.size.value = radians;
    if (this.points !== (this.points = points.join())) {
      this.geometry.dispose();
      const centres = new InstancedBufferAttribute(new Float32Array(points.flat()), 3);
      this.geometry.setAttribute("centre", centres).instanceCount = points.length;
    }
  }
}
