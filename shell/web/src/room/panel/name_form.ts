import { type Child, element } from "../../dom";
import type { Prompt } from "../../prompts";
import type { Room } from "../room";

const longestName = 32; // as in shell/room/limits.hpp

/** Enter or its last button does `submit`, and the page stays where it is. */
export function form(submit: () => void, label: string, ...fields: Child[]): HTMLFormElement {
  const made = element("form", {}, ...fields, element("button", { class: "accented" }, label));
  made.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return made;
}

export function nameForm(id: string, room: Room, prompt: Prompt, done: () => void): HTMLElement {
  const input = element("input", {
    id,
    type: "text",
    dir: "auto",
    maxlength: longestName,
    autocomplete: "nickname",
    enterkeyhint: "done",
    value: room.identity.name ?? "",
    placeholder: room.status.name,
  });
  const save = () => {
    const name = input.value.trim();
    room.identity.call(name);
    if (name) {
      room.attempt({ room: "rename", name });
    }
    done();
  };
  const label = element("label", { for: id }, prompt("What should the others call you?"));
  return Object.assign(form(save, prompt("Done"), label, input), { className: "name" });
}
