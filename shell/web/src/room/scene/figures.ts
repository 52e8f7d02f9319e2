import {
  BufferAttribute,
  type BufferGeometry,
  CapsuleGeometry,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  LatheGeometry,
  Mesh,
  ShaderMaterial,
  SphereGeometry,
  Vector2,
  type Vector3,
} from "three";
import { mergeGeometries } from "three/examples/jsm/utils/BufferGeometryUtils.js";

import { stages } from "../../world/material";

/** Four numbers each, as wasm/room/attendance.cpp writes them. */
const attributes = ["head", "stance", "leftHand", "leftAim", "rightHand", "rightAim"];
const numbersInFigure = 4 * attributes.length;
const mostFigures = 64;

/** Radius and height, as in shell/together/crowd.cpp. It is stretched from the neck to the floor. */
const outline = [
  [0, -1],
  [0.115, -0.97],
  [0.14, -0.65],
  [0.175, -0.35],
  [0.198, -0.17],
  [0.196, -0.11],
  [0.175, -0.06],
  [0.13, -0.025],
  [0, 0],
] as const;

const vertexShader = `
  attribute float part;
  attribute vec4 ${attributes.join(", ")};
  uniform vec3 accent;
  varying vec4 paint;
  varying vec3 facing, onHead;
  const vec3 clays[5] = vec3[](
    vec3(0.62, 0.68, 0.74), vec3(0.66, 0.71, 0.66), vec3(0.74, 0.67, 0.65),
    vec3(0.67, 0.65, 0.73), vec3(0.61, 0.7, 0.71));

  vec3 turned(vec3 v, vec2 aim) {
    vec2 c = cos(aim), s = sin(aim);
    v.yz = vec2(c.y * v.y + s.y * v.z, c.y * v.z - s.y * v.y);
    return vec3(c.x * v.x + s.x * v.z, v.y, c.x * v.z - s.x * v.x);
  }

  void main() {
    const float neck = 0.15;
    vec3 own = position, place = head.xyz;
    vec2 aim = stance.xy;
    if (part == 0.0) {
      // One who orbits has no feet, and is a small bust.
      bool stands = stance.z > 0.0;
      own.y = own.y * max(stance.z - neck, 0.24) - neck;
      own.xz *= stands ? 1.0 : 0.75;
      aim.y = 0.0;
    } else if (part > 1.0) {
      vec4 hand = part == 2.0 ? leftHand : rightHand;
      own *= hand.w;
      place = hand.xyz;
      aim = (part == 2.0 ? leftAim : rightAim).xy;
    }
    onHead = part == 1.0 ? normal : vec3(0.0);
    facing = turned(normal * (part == 0.0 ? vec3(1.0, 1.0 / max(stance.z - neck, 0.24), 1.0) : vec3(1.0)), aim);
    paint = vec4(stance.w < 0.0 ? accent : clays[int(stance.w) % 5], head.w);
    gl_Position = projectionMatrix * viewMatrix * vec4(place + turned(own, aim), 1.0);
  }`;

const fragmentShader = `
  varying vec4 paint;
  varying vec3 facing, onHead;

  void main() {
    vec3 normal = normalize(facing);
    float light = 0.62 + 0.16 * normal.y + 0.26 * (mat3(viewMatrix) * normal).z;
    // A visor shows which way the head looks.
    float visor = step(0.01, onHead.z) * smoothstep(1.0, 0.9, length((onHead.xy - vec2(0.0, 0.08)) / vec2(0.8, 0.3)));
    gl_FragColor = vec4(paint.rgb * light * (1.0 - 0.62 * visor), paint.a);
  }`;

/** A body, a head and two hands, each about its own origin and facing +Z. */
function pawn(): BufferGeometry {
  const hand = () => new CapsuleGeometry(0.032, 0.07, 2, 8).rotateX(Math.PI / 2);
  const points = outline.map(([radius, height]) => new Vector2(radius, height));
  const parts = [
    new LatheGeometry(points, 16).scale(1, 1, 0.62),
    new SphereGeometry(1, 16, 10).scale(0.098, 0.122, 0.108),
    hand(),
    hand(),
  ];
  parts.forEach((geometry, part) => {
    const labels = new Float32Array(geometry.getAttribute("position").count).fill(part);
    geometry.deleteAttribute("uv").setAttribute("part", new BufferAttribute(labels, 1));
  });
  return mergeGeometries(parts);
}

/** All the other visitors, in one draw. */
export class Figures extends Mesh<InstancedBufferGeometry, ShaderMaterial> {
  private readonly numbers = new InstancedInterleavedBuffer(
    new Float32Array(mostFigures * numbersInFigure),
    numbersInFigure,
  ).setUsage(DynamicDrawUsage);

  constructor(accent: Vector3) {
    const uniforms = { accent: { value: accent } };
    super(
      new InstancedBufferGeometry(),
      new ShaderMaterial({ vertexShader, fragmentShader, uniforms, transparent: true }),
    );
    const { index, attributes: shape } = pawn();
    Object.assign(this.geometry, { index, attributes: shape });
    attributes.forEach((name, at) =>
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(this.numbers, 4, 4 * at)),
    );
    // After all else, so that whatever is behind a faded figure shows through it.
    Object.assign(this, { renderOrder: stages.text + 1, frustumCulled: false, visible: false });
  }

  show(figures: Float32Array): void {
    const shown = figures.subarray(-this.numbers.array.length);
    this.numbers.set(shown, 0).needsUpdate = true;
    this.geometry.instanceCount = shown.length / numbersInFigure;
    this.visible = shown.length > 0;
  }
}
