import { MathUtils, type Object3D, type Ray, Vector3 } from "three";

import type { Page } from "../page/page";
import type { Target } from "../visit/router";
import type { Visit } from "../visit/visit";
import { box3 } from "../world/stream";
import { Board } from "./board";

const reachMetres = 1.1;
const dockRadiansDown = MathUtils.degToRad(31);

/** Stands a board in a direction from the head, and faces it there. */
function stand({ mesh }: Board, head: Vector3, yaw: number, pitch: number): void {
  const place = new Vector3()
    .setFromSphericalCoords(reachMetres, Math.PI / 2 - pitch, yaw)
    .add(head);
  mesh.position.copy(mesh.parent?.worldToLocal(place) ?? place);
  mesh.lookAt(head);
}

/** Where the reader, the dock, the dialog, subtitles and notices stand in a headset. */
export class Boards {
  private readonly reader: Board;
  private readonly dock: Board;
  private readonly sheet: Board;
  private readonly subtitle: Board;
  private readonly notices: Board;
  private readonly card: Board;
  private readonly all: Board[];
  private readerPlacedFor = "";
  private sheetWasOpen = false;

  /** The dock is in `playArea`, and so travels with the wearer. */
  constructor(
    private readonly visit: Visit,
    private readonly page: Page,
    playArea: Object3D,
  ) {
    const board = (root: HTMLElement) => new Board(root, (problem) => visit.problem.send(problem));
    this.reader = board(page.reader.root);
    this.dock = board(page.dock.root);
    this.sheet = board(page.sheet.root);
    this.subtitle = board(page.subtitle);
    this.notices = board(page.notices);
    this.card = board(page.guest.card);
    this.all = [this.notices, this.sheet, this.card, this.dock, this.reader, this.subtitle];
    visit.world.scene.add(this.reader.mesh);
    playArea.add(...this.all.filter((each) => each !== this.reader).map(({ mesh }) => mesh));
  }

  /** Once a frame. Nothing follows the head: a board moves only when it has been left behind. */
  update(): void {
    const { view, focus, guide, venue } = this.visit;
    const head = new Vector3(...view.position);
    const toDock = this.dock.mesh.getWorldPosition(new Vector3()).sub(head);
    const aside = Math.cos(Math.atan2(toDock.x, toDock.z) - view.yaw) < Math.cos(1.1);
    if (aside || Math.abs(toDock.length() - reachMetres) > 0.3 || toDock.y < -1) {
      stand(this.dock, head, view.yaw, -dockRadiansDown);
      stand(this.subtitle, head, view.yaw, 0.13 - dockRadiansDown);
      stand(this.notices, head, view.yaw, 0.45);
      stand(this.card, head, view.yaw + 0.65, -0.5);
    }
    const { hasDialog } = this.page;
    if (hasDialog && !this.sheetWasOpen) {
      stand(this.sheet, head, view.yaw, -0.1);
    }
    this.sheetWasOpen = hasDialog;
    const place = [venue.scene.id, focus?.id, view.arrivals, guide.isGuiding].join();
    if (!view.gliding && place !== this.readerPlacedFor) {
      this.readerPlacedFor = place;
      stand(this.reader, head, this.yawBesidePiece(head), -0.08);
    }
    this.notices.update(true);
    this.sheet.update(hasDialog);
    this.dock.update(!hasDialog);
    this.card.update(!hasDialog);
    this.subtitle.update(!hasDialog);
    this.reader.update(!hasDialog && !view.gliding);
  }

  pick(ray: Ray): Target | null {
    return this.all.map((board) => board.pick(ray)).find(Boolean) ?? null;
  }

  controls(): Record<string, number[]> {
    return Object.fromEntries(this.all.flatMap((board) => board.places()));
  }

  dispose(): void {
    this.all.forEach((board) => board.dispose());
  }

  /** To its right, and clear of it. */
  private yawBesidePiece(head: Vector3): number {
    const { focus, view } = this.visit;
    const halfReader = Math.atan(this.reader.width / 2 / reachMetres) + 0.04;
    if (!focus) {
      return view.yaw - halfReader;
    }
    const { min, max } = box3(focus.piece);
    const yawOf = (x: number, z: number) => Math.atan2(x - head.x, z - head.z);
    const middle = yawOf((min.x + max.x) / 2, (min.z + max.z) / 2);
    const rightward = [min.x, max.x].flatMap((x) =>
      [min.z, max.z].map((z) => Math.asin(Math.sin(middle - yawOf(x, z)))),
    );
    return middle - Math.max(...rightward) - halfReader;
  }
}
