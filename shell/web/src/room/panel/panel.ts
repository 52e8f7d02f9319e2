import { button, type Child, element } from "../../dom";
import { icon, iconButton } from "../../page/icons";
import type { Page } from "../../page/page";
import { Slot } from "../../page/slot";
import type { Visit } from "../../visit/visit";
import type { Room } from "../room";
import { endingOf } from "./endings";
import { nameForm } from "./name_form";
import { QuestionCard } from "./question_card";
import { VisitorsSheet } from "./visitors_sheet";

/** The shared visit's buttons in the top row, and its card, which a headset shows as a board. */
export class RoomPanel {
  readonly sheet: VisitorsSheet;
  private readonly tools: Slot;
  private readonly news = new Slot(element("div", { class: "news", role: "status" }));
  private readonly naming = new Slot(element("div", { class: "naming" }));
  private readonly toolsInHeadset = new Slot(element("div", { class: "row room-tools" }));
  private readonly question: QuestionCard;
  private hasPresenter = false;
  private endingWasRead = false;

  constructor(
    private readonly visit: Visit,
    private readonly page: Page,
    private readonly room: Room,
    visitorsLink: string,
  ) {
    const { tools, card } = page.guest;
    this.tools = new Slot(Object.assign(tools, { className: "room-tools", hidden: false }));
    this.question = new QuestionCard(visit, page, room);
    this.sheet = new VisitorsSheet(visit, page, room, visitorsLink);
    card.className = "card";
    card.append(this.news.root, this.naming.root, this.question.root, this.toolsInHeadset.root);
    page.guest.keys = () => ({
      KeyF: () => this.toggleFollowing(),
      KeyJ: () => this.sheet.open(),
      ...this.question.keys(),
    });
    visit.changed.listen(() => this.refresh());
    room.changed.listen(() => {
      this.hasPresenter = room.client.roster().some(({ presenter }) => presenter);
      this.refresh();
    });
  }

  refresh(): void {
    const { manifest, view, prompt } = this.visit;
    const { status, identity } = this.room;
    const { connected, ended, following, invited, leading, present, question } = status;
    const inHeadset = view.mode === "vr";
    this.endingWasRead &&= ended !== null;

    const shown = [manifest, inHeadset, connected, following, leading, present, this.hasPresenter];
    this.tools.show(shown, () => (inHeadset ? [] : this.buttons()));
    this.toolsInHeadset.show(shown, () => (inHeadset ? this.buttons() : []));
    this.news.show([manifest, connected, ended, invited, this.endingWasRead], () => this.tell());
    const asksName = connected && identity.name === null && !inHeadset;
    this.naming.show([manifest, asksName], () => (asksName ? this.askName() : []));
    this.question.refresh();

    const { card } = this.page.guest;
    card.setAttribute("aria-label", prompt("Shared visit"));
    card.classList.toggle("asking", question !== null && !this.question.isFolded);
    card.hidden = false;
  }

  private toggleFollowing(): void {
    const { following, invited } = this.room.status;
    this.room.attempt({ room: "follow", on: invited || !following });
  }

  private buttons(): Child[] {
    const { prompt } = this.visit;
    const { connected, following, leading, present } = this.room.status;
    const people = button(icon("people"), () => this.sheet.open(), { class: "figures" });
    people.append(
      element("span", { class: "unseen" }, `${prompt("Shared visit")} `),
      connected ? `${present}` : "",
    );
    const follow = () => this.room.attempt({ room: "follow", on: !following });
    return [
      connected &&
        !leading &&
        this.hasPresenter &&
        button(following ? prompt("Following") : prompt("Follow"), follow, {
          class: following ? "following" : "accented",
        }),
      people,
    ];
  }

  private tell(): Child[] {
    const { prompt } = this.visit;
    const { connected, ended, invited } = this.room.status;
    if (ended && !this.endingWasRead) {
      const [text, mayReturn] = endingOf(ended, prompt);
      const close = () => {
        this.endingWasRead = true;
        this.refresh();
      };
      return [
        element("p", {}, text),
        mayReturn && button(prompt("Join again"), () => this.room.joinAgain()),
        iconButton("close", prompt("Close"), close),
      ];
    }
    const go = () => this.toggleFollowing();
    return [
      !connected && !ended && element("p", {}, prompt("Connecting to the visit…")),
      invited && button(prompt("Go to the presenter"), go, { class: "accented" }),
    ];
  }

  private askName(): Child[] {
    const { prompt } = this.visit;
    const decline = () => {
      this.room.identity.call("");
      this.refresh();
    };
    return [
      nameForm("first-name", this.room, prompt, () => this.refresh()),
      iconButton("close", prompt("Not now"), decline),
    ];
  }
}
