// What a wearer sees of their own controllers, hands and travel.
import {
  BackSide,
  BufferGeometry,
  CapsuleGeometry,
  CylinderGeometry,
  Group,
  InstancedMesh,
  Line,
  LineBasicMaterial,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  RingGeometry,
  ShaderMaterial,
  SphereGeometry,
  Vector3,
} from "three";

import type { View } from "../walker";

const jointCount = 25;
const idleRayMetres = 1.5;

function overlaid<Thing extends Object3D>(thing: Thing): Thing {
  return Object.assign(thing, { renderOrder: 30, frustumCulled: false });
}

/** Lit from the eye alone, since the scene has no lights of three.js's own. */
function clay(): ShaderMaterial {
  return new ShaderMaterial({
    transparent: true, // so that it is drawn after the boards
    vertexShader: `varying float facing;
      void main() {
        vec4 place = vec4(position, 1.0);
        #ifdef USE_INSTANCING
          place = instanceMatrix * place;
        #endif
        facing = normalize(normalMatrix * normal).z;
        gl_Position = projectionMatrix * modelViewMatrix * place;
      }`,
    fragmentShader: `varying float facing;
      void main() { gl_FragColor = vec4(vec3(0.86, 0.84, 0.8) * (0.5 + 0.5 * facing), 1.0); }`,
  });
}

export function discard(thing: Object3D): void {
  thing.removeFromParent();
  thing.traverse((part) => {
    if (part instanceof Mesh || part instanceof Line) {
      const { geometry, material } = part as Mesh<BufferGeometry, MeshBasicMaterial>;
      geometry.dispose();
      material.dispose();
    }
  });
}

/** One controller or hand with its ray, in the play area. */
export class Hand extends Group {
  private readonly aimed = new Group();
  private readonly paint = new MeshBasicMaterial({ transparent: true, depthTest: false });
  private readonly beam = overlaid(
    new Mesh(
      new CylinderGeometry(0.0015, 0.0015).rotateX(Math.PI / 2).translate(0, 0, -0.5),
      this.paint,
    ),
  );
  private readonly dot = overlaid(new Mesh(new SphereGeometry(0.005), this.paint));
  private readonly grip = overlaid(
    new Mesh(new CapsuleGeometry(0.017, 0.08).rotateX(2.2).translate(0, -0.02, 0.04), clay()),
  );
  private readonly joints = overlaid(
    new InstancedMesh(new SphereGeometry(1, 10, 8), clay(), jointCount),
  );

  constructor(private readonly accent: string) {
    super();
    this.aimed.matrixAutoUpdate = false;
    this.add(this.aimed.add(this.beam, this.dot, this.grip), this.joints);
  }

  /** `distance` is to what its ray has met. A controller has no `joints`. */
  show(
    aim: XRRigidTransform,
    joints: XRJointPose[] | null,
    distance: number | null,
    isLit: boolean,
  ) {
    this.aimed.matrix.fromArray(aim.matrix);
    this.beam.scale.z = Math.min(distance ?? idleRayMetres, idleRayMetres);
    this.dot.visible = distance !== null;
    this.dot.position.z = -(distance ?? 0);
    this.dot.scale.setScalar(Math.max(distance ?? 1, 0.5));
    this.paint.color.set(isLit ? this.accent : "#fff");
    this.paint.opacity = isLit ? 1 : 0.55;
    this.grip.visible = !joints;
    this.joints.count = Math.min(joints?.length ?? 0, jointCount);
    joints?.forEach(({ transform: { position }, radius = 0.008 }, index) => {
      const place = new Matrix4().makeScale(radius, radius, radius);
      this.joints.setMatrixAt(index, place.setPosition(position.x, position.y, position.z));
    });
    this.joints.instanceMatrix.needsUpdate = true;
  }
}

/** The teleport's arc, and the dark of a blink, of a wall and of the view's edge. In the world. */
export class Travel extends Group {
  private readonly arc = overlaid(new Line(new BufferGeometry(), new LineBasicMaterial()));
  private readonly landing: Mesh;
  private readonly darkness = { fade: { value: 0 }, vignette: { value: 0 } };
  private readonly veil = new Mesh(
    new SphereGeometry(0.5),
    new ShaderMaterial({
      uniforms: this.darkness,
      side: BackSide,
      transparent: true,
      depthTest: false,
      vertexShader: `varying vec3 seen;
        void main() {
          seen = (modelViewMatrix * vec4(position, 1.0)).xyz;
          gl_Position = projectionMatrix * vec4(seen, 1.0);
        }`,
      fragmentShader: `uniform float fade, vignette;
        varying vec3 seen;
        void main() {
          float edge = vignette * smoothstep(0.35, 0.75, acos(-normalize(seen).z));
          gl_FragColor = vec4(0.0, 0.0, 0.0, max(fade, edge));
        }`,
    }),
  );

  constructor(private readonly accent: string) {
    super();
    const ring = new RingGeometry(0.2, 0.25, 48).rotateX(-Math.PI / 2).translate(0, 0.01, 0);
    this.landing = new Mesh(ring, new MeshBasicMaterial({ color: accent }));
    this.veil.renderOrder = 40;
    this.add(this.arc, this.landing, this.veil);
  }

  show({ arc, fade, vignette, position }: View): void {
    this.arc.visible = !!arc;
    this.landing.visible = !!arc?.landing;
    if (arc) {
      this.arc.geometry.dispose();
      this.arc.geometry = new BufferGeometry().setFromPoints(
        arc.points.map((at) => new Vector3(...at)),
      );
      this.arc.material.color.set(arc.landing ? this.accent : "#888");
      this.landing.position.fromArray(arc.landing ?? position);
    }
    this.veil.visible = fade > 0 || vignette > 0;
    this.veil.position.fromArray(position);
    this.darkness.fade.value = fade;
    this.darkness.vignette.value = vignette;
  }
}
