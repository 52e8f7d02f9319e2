/** Says one of Vitrine's own phrases. Each is listed in exhibits/language/prompt_list.cpp. */
export type Prompt = (english: string, values?: Record<string, string | number>) => string;

export function prompter(translations: Readonly<Record<string, string>>): Prompt {
  return (english, values = {}) =>
    (translations[english] ?? english).replace(/\{(\w+)\}/g, (slot, name: string) =>
      String(values[name] ?? slot),
    );
}
