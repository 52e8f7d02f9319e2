import { button, element } from "../../dom";
import { richText } from "../../rich_text";
import type { LegendRow } from "../messages";
import { act, type Controls, filler, type Row, spoken } from "./parts";

function keyElement({ colors, greatest }: NonNullable<LegendRow["key"]>): HTMLElement {
  const bar = element("span", { class: "plot-key-bar" });
  bar.style.background = `linear-gradient(to right, ${colors.join()})`;
  return element("span", { class: "plot-key", dir: "ltr" }, "0", bar, greatest);
}

/** An object's colour and what is said of it, which switch it on and off. */
export function legendRow(id: string, editable: boolean, controls: Controls): Row<LegendRow> {
  const box = element("input", { type: "checkbox" });
  box.addEventListener("change", () =>
    controls.tell({ do: "apply", values: { hidden: { [id]: !box.checked } } }),
  );
  const words = element("span", { class: "plot-lines" });
  const showWords = filler(words, ({ lines, key }: Pick<LegendRow, "lines" | "key">) => [
    ...(lines.length > 0 ? lines.map((line) => element("span", {}, richText(line))) : [id]),
    ...(key ? [keyElement(key)] : []),
  ]);
  const pencil = button("✎", () => act(controls, "edit", id), {
    class: "plot-edit",
    "aria-label": controls.prompt("Edit {object}", { object: id }),
  });
  const label = element("label", {}, box, words);
  return {
    element: element("li", { "data-object": id }, label, editable && pencil),
    show({ color, hidden, edited, lines, key }) {
      box.checked = !hidden;
      box.setAttribute("aria-label", spoken(lines[0] ?? "") || id);
      box.style.setProperty("--swatch", color);
      showWords({ lines, key });
      pencil.setAttribute("aria-pressed", String(edited));
    },
  };
}
