const nameKey = "vitrine-name-1";
// One for each link, so that a presenter can also try the visitors' link.
const tokenKey = `vitrine-token-1 ${new URL(".", location.href).pathname}`;

function recall(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null; // storage is refused in some frames
  }
}

function remember(key: string, value: string): string {
  try {
    localStorage.setItem(key, value);
  } catch {
    // It then lasts as long as the page.
  }
  return value;
}

function newToken(): string {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Who this browser's visitor is, from one page to the next. */
export class Identity {
  /** Whoever has it returns as this visitor. */
  readonly token = recall(tokenKey) ?? remember(tokenKey, newToken());
  /** Null until they have been asked, and empty if they gave none. */
  name = recall(nameKey);

  call(name: string): void {
    this.name = remember(nameKey, name);
  }
}
