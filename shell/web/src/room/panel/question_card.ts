import { button, type Child, element } from "../../dom";
import { iconButton } from "../../page/icons";
import type { Page } from "../../page/page";
import { Slot } from "../../page/slot";
import type { Visit } from "../../visit/visit";
import type { Question } from "../client";
import { saveAnswers } from "../polling";
import type { Room } from "../room";
import { crosshairButton } from "./crosshair";
import { Formulas } from "./formulas";

/** The open question: its choices or how to point, the results, and what a presenter can do. */
export class QuestionCard {
  readonly root = element("div", { class: "question" });
  private readonly heading = new Slot(element("header", { "aria-live": "polite" }));
  private readonly choices = new Slot(element("div", { class: "answers" }));
  private readonly pointing = new Slot(element("div", { class: "row" }));
  private readonly tally = new Slot(element("p", { class: "tally", role: "status" }));
  private readonly orders = new Slot(element("div", { class: "row orders" }));
  private readonly formulas = new Formulas(() => this.visit.changed.send());
  private foldedNumber: number | null = null;

  constructor(
    private readonly visit: Visit,
    private readonly page: Page,
    private readonly room: Room,
  ) {
    const parts = [this.choices, this.tally, this.pointing, this.orders].map(({ root }) => root);
    this.root.append(this.heading.root, element("div", { class: "reading" }, ...parts));
    room.beat.listen(() => this.count());
  }

  get isFolded(): boolean {
    return this.foldedNumber === this.room.status.question?.number;
  }

  /** The digits choose. */
  keys(): Record<string, () => void> {
    const { question, presenter } = this.room.status;
    const choices = presenter ? [] : (question?.choices ?? []);
    return Object.fromEntries(choices.map((_, at) => [`Digit${at + 1}`, () => this.choose(at)]));
  }

  refresh(): void {
    const { manifest, venue, focus, view } = this.visit;
    const { question, answered, results, presenter } = this.room.status;
    const { isFolded, formulas } = this;
    formulas.want(question ? [question.text, ...question.choices] : []);
    const asked = [JSON.stringify(question), manifest, formulas.ready];
    const ifAsked = (build: (question: Question) => Child[]) => () =>
      question ? build(question) : [];
    this.root.classList.toggle("folded", isFolded);
    this.root.classList.toggle("unseen", !question);
    this.heading.show(
      [...asked, isFolded],
      ifAsked(({ text }) => [
        element("h2", { dir: "auto" }, formulas.shown(text)),
        this.foldButton(),
      ]),
    );
    this.choices.show(
      [...asked, answered, results?.counts.join()],
      ifAsked(({ choices }) => choices.map((text, at) => this.choice(text, at))),
    );
    this.pointing.show(
      [...asked, venue, focus, view.mode],
      ifAsked((each) => (presenter || each.choices.length > 0 ? [] : this.waysToPoint(each))),
    );
    this.orders.show(
      [...asked, results === null],
      ifAsked(() => (presenter ? this.presentersButtons() : [])),
    );
    this.count();
  }

  private count(): void {
    const { prompt } = this.visit;
    const { question, answered, presenter, connected } = this.room.status;
    let text = "";
    if (question && presenter && connected) {
      text = prompt("Answers so far: {count}", { count: this.room.client.answerCount() });
    } else if (question && answered !== null) {
      text = prompt("Your answer is in. You can still change it.");
    } else if (question?.choices.length === 0) {
      text = prompt("Tap or click the place on the piece.");
    }
    this.tally.show([text], () => [text]);
  }

  private choose(index: number): void {
    this.room.attempt({ room: "choose", choice: index + 1 });
  }

  private choice(text: string, index: number): HTMLElement {
    const { answered, results, presenter } = this.room.status;
    const made = presenter
      ? element("div")
      : button(null, () => this.choose(index), { "aria-pressed": `${answered === index + 1}` });
    made.append(element("span", { dir: "auto" }, this.formulas.shown(text)));
    const count = results?.counts[index];
    if (results && count !== undefined) {
      const total = results.counts.reduce((sum, each) => sum + each);
      made.append(" ", element("b", { class: "figures" }, `${count}`));
      made.style.setProperty("--share", `${(100 * count) / Math.max(total, 1)}%`);
    }
    return made;
  }

  private waysToPoint({ scene, exhibit }: Question): Child[] {
    const { visit, page, room } = this;
    if (visit.venue.scene.id === scene && visit.focus?.id === exhibit) {
      return [visit.view.mode !== "vr" && crosshairButton(visit, page, room)];
    }
    const go = () => visit.attempt(() => visit.goTo(`${scene}/${exhibit}`));
    return [button(visit.prompt("Go to the piece"), go, { class: "accented" })];
  }

  private presentersButtons(): Child[] {
    const { room, visit } = this;
    const { prompt } = visit;
    const show = () => room.attempt({ room: "show" });
    return [
      !room.status.results && button(prompt("Show answers"), show, { class: "accented" }),
      button(prompt("Save answers"), () => visit.attempt(() => saveAnswers(room, "answers.csv"))),
      button(prompt("End question"), () => room.attempt({ room: "end" })),
    ];
  }

  private foldButton(): HTMLElement {
    const made = iconButton("fold", this.visit.prompt("Question"), () => {
      this.foldedNumber = this.isFolded ? null : (this.room.status.question?.number ?? null);
      this.visit.changed.send();
    });
    made.setAttribute("aria-expanded", `${!this.isFolded}`);
    return made;
  }
}
