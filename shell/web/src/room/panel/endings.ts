import type { Prompt } from "../../prompts";
import type { Ending } from "../client";

/** What the visitor is told, and whether another try could let them in. */
export function endingOf(ending: Ending, prompt: Prompt): [text: string, mayReturn: boolean] {
  const alone = prompt("You can go on by yourself.");
  const endings: Partial<Record<string, [string, boolean]>> = {
    host_left: [prompt("The host has ended the visit."), false],
    removed: [prompt("The presenter has removed you from the visit."), false],
    full: [prompt("The visit is full."), true],
    locked: [prompt("The visit is closed to newcomers."), true],
    version: [prompt("The host has another version of Vitrine. Reload the page."), false],
    replaced: [prompt("Your visit has gone on in another window."), true],
    left: [prompt("You have left the visit."), true],
  };
  const [text, mayReturn] = endings[ending] ?? [prompt("The host cannot be reached."), true];
  return [`${text} ${alone}`, mayReturn];
}
