import type { Html } from "./manifest";

const textTags = new Set(
  "p h1 h2 h3 h4 h5 h6 ul ol li dl dt dd em strong code var br span div bdi sub sup".split(" "),
);
const mathTags = /^m[a-z]+$/;
const attributes = new Set(
  (
    "class dir lang value start display displaystyle alttext mathvariant stretchy form fence " +
    "largeop movablelimits accent accentunder linethickness lspace rspace width scriptlevel " +
    "symmetric minsize maxsize columnalign"
  ).split(" "),
);

function copyOf(node: Node): Node {
  if (!(node instanceof Element)) {
    return document.createTextNode(node instanceof Text ? node.data : "");
  }
  const { namespaceURI, localName } = node;
  const isMath = namespaceURI === "http://www.w3.org/1998/Math/MathML";
  const known = isMath ? mathTags.test(localName) : textTags.has(localName);
  const copy = known
    ? document.createElementNS(namespaceURI, localName)
    : document.createElement("span");
  for (const { name, value } of node.attributes) {
    if (attributes.has(name)) {
      copy.setAttribute(name, value);
    }
  }
  copy.append(...Array.from(node.childNodes, copyOf));
  return copy;
}

/** The markup's text and mathematics. Nothing in it can run, fetch or link. */
export function richText(html: Html): DocumentFragment {
  const { body } = new DOMParser().parseFromString(`<body>${html}`, "text/html");
  const fragment = document.createDocumentFragment();
  fragment.append(...Array.from(body.childNodes, copyOf));
  return fragment;
}

/** A caption's title, if it has one, and the rest. */
export function splitCaption(html: Html): [title: Node[] | null, rest: DocumentFragment] {
  const rest = richText(html);
  const title = rest.querySelector(".title");
  title?.remove();
  return [title && [...title.childNodes], rest];
}

/** Without any title. */
export function plainText(html: Html): string {
  return splitCaption(html)[1].textContent.trim();
}
