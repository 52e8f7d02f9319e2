import { button, type Child, element } from "../../dom";
import { iconButton } from "../../page/icons";
import type { Page } from "../../page/page";
import { Slot } from "../../page/slot";
import type { Visit } from "../../visit/visit";
import type { Person } from "../client";
import { ask } from "../polling";
import type { Room } from "../room";
import { form, nameForm } from "./name_form";

/** Who is here, and the visitor's own name. A presenter also leads, asks and invites from it. */
export class VisitorsSheet {
  private readonly orders = new Slot(element("div", { class: "row" }));
  private readonly people = new Slot(element("div"));

  constructor(
    private readonly visit: Visit,
    private readonly page: Page,
    private readonly room: Room,
    private readonly link: string,
  ) {
    room.beat.listen(() => {
      if (page.hasDialog && this.people.root.isConnected) {
        this.refresh();
      }
    });
  }

  open(): void {
    const { visit, page, room } = this;
    this.refresh();
    page.sheet.open("visitors", () => {
      const types = visit.view.mode !== "vr" && room.status.connected;
      return [
        visit.prompt("Shared visit"),
        [
          this.orders.root,
          types && room.status.presenter && this.questionForm(),
          types && nameForm("new-name", room, visit.prompt, () => page.sheet.close()),
          this.people.root,
        ],
      ];
    });
  }

  private refresh(): void {
    const { manifest, prompt } = this.visit;
    const { connected, ended, locked, gathered, name, presenter, following } = this.room.status;
    this.orders.show([manifest, connected, ended, locked, gathered], () => this.buttons());
    const others = this.room.client.roster();
    this.people.show([manifest, connected, name, JSON.stringify(others)], () => {
      const all = [{ name, presenter, following, scene: "" }, ...others.sort(byRank)];
      return connected
        ? [
            element("h3", {}, prompt("Here now: {count}", { count: all.length })),
            element("ul", { class: "people" }, ...all.map((person) => this.row(person))),
          ]
        : [];
    });
  }

  private buttons(): Child[] {
    const { room, page } = this;
    const { prompt } = this.visit;
    const { ended, presenter, locked, gathered } = room.status;
    const closing = (act: () => void) => () => {
      page.sheet.close();
      act();
    };
    const order = (what: "gather" | "free" | "leave") =>
      closing(() => room.attempt({ room: what }));
    if (ended) {
      const join = closing(() => room.joinAgain());
      return [button(prompt("Join again"), join, { class: "accented" })];
    }
    const lock = () => room.attempt({ room: "lock", on: !locked });
    const presenters = [
      button(prompt("Gather everyone"), order("gather"), { "aria-pressed": `${gathered}` }),
      button(prompt("Let them explore"), order("free"), { "aria-pressed": `${!gathered}` }),
      button(prompt("Invite"), () => this.invite()),
      button(prompt("Lock"), lock, { "aria-pressed": `${locked}` }),
    ];
    return [...(presenter ? presenters : []), button(prompt("Leave"), order("leave"))];
  }

  private row({ name, presenter, following }: Person): HTMLElement {
    const { room } = this;
    const { prompt } = this.visit;
    const isOwn = name === room.status.name;
    const role = presenter ? prompt("Presenter") : following && prompt("Following");
    const remove = () => room.attempt({ room: "remove", name });
    return element(
      "li",
      {},
      element("bdi", {}, name),
      element("small", {}, isOwn ? prompt("You") : role),
      room.status.presenter &&
        !presenter &&
        iconButton("close", prompt("Remove {name}", { name }), remove),
    );
  }

  private questionForm(): HTMLElement {
    const { visit, room, page } = this;
    const { prompt } = visit;
    const text = element("input", { type: "text", dir: "auto", required: true });
    const choices = element("textarea", { rows: 3, dir: "auto" });
    const problem = element("p", { role: "alert" });
    const send = () => {
      try {
        const lines = choices.value.split("\n").filter((line) => line.trim());
        ask(visit, room, text.value, lines);
        page.sheet.close();
      } catch (error) {
        problem.textContent = error instanceof Error ? error.message : String(error);
      }
    };
    const advice = prompt("Choices, one on each line. With none, visitors point at the piece.");
    return form(
      send,
      prompt("Ask"),
      element("label", {}, prompt("Question"), text),
      element("label", {}, advice, choices),
      problem,
    );
  }

  invite(): void {
    const { prompt } = this.visit;
    this.page.sheet.open("invitation", () => [
      prompt("Scan to join"),
      [
        element("p", {}, element("img", { src: "qr.svg", alt: prompt("The link as a QR code") })),
        element("p", { dir: "ltr" }, this.link),
      ],
    ]);
  }
}

function byRank(one: Person, other: Person): number {
  const order = one.name.localeCompare(other.name, undefined, { numeric: true });
  return Number(other.presenter) - Number(one.presenter) || order;
}
