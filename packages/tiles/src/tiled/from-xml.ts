import type { XmlElement } from "@rgrove/parse-xml";
import { LINE, type Raw } from "./fields.ts";

const LAYER_TYPES = new Map([
  ["layer", "tilelayer"],
  ["objectgroup", "objectgroup"],
  ["imagelayer", "imagelayer"],
  ["group", "group"],
]);

/** Elements that the JSON format gathers into a list, with that list's name. */
const LISTS = new Map([
  ["map>tileset", "tilesets"],
  ["tileset>tile", "tiles"],
  ["objectgroup>object", "objects"],
]);

/** Gives an element the shape that Tiled's JSON has, so that one reader serves both formats. */
export function fromXml(root: XmlElement, lineAt: (offset: number) => number): Raw {
  function attributesOf({ attributes, start }: XmlElement): Raw {
    return { ...attributes, [LINE]: () => lineAt(start) };
  }

  function convert(element: XmlElement): Raw {
    const raw = attributesOf(element);
    const append = (key: string, item: Raw): void => {
      if (!Array.isArray(raw[key])) raw[key] = [];
      (raw[key] as Raw[]).push(item);
    };
    for (const child of elementsIn(element)) {
      const list = LISTS.get(`${element.name}>${child.name}`);
      const type = element.name !== "tile" && LAYER_TYPES.get(child.name);
      if (list) append(list, convert(child));
      else if (type) append("layers", { ...convert(child), type });
      else if (child.name === "properties") {
        for (const property of elementsIn(child)) append("properties", propertyFrom(property));
      } else Object.assign(raw, fieldsFrom(child));
    }
    return raw;
  }

  function fieldsFrom(child: XmlElement): Raw {
    const { name, attributes } = child;
    switch (name) {
      case "animation":
        return { animation: elementsIn(child).map(attributesOf) };
      case "data":
        return { ...attributes, ...cellsFrom(child) };
      case "image":
        return imageFrom(child);
      case "text":
        return { text: { ...attributesOf(child), text: child.text } };
      case "polygon":
      case "polyline":
        return { [name]: pointsFrom(child) };
      case "ellipse":
      case "capsule":
      case "point":
        return { [name]: true };
      case "tileoffset":
      case "objectgroup":
      case "object":
      case "tileset":
        return { [name]: convert(child) };
      default:
        return {};
    }
  }

  function propertyFrom(element: XmlElement): Raw {
    const raw = attributesOf(element);
    if (raw.type === "class") return { ...raw, members: convert(element).properties };
    if (raw.type === "list") return { ...raw, value: elementsIn(element).map(propertyFrom) };
    // Text of several lines is the element's content.
    return { value: element.text, ...raw };
  }

  function cellsFrom(element: XmlElement): Raw {
    const children = elementsIn(element);
    if (children[0]?.name === "chunk") {
      return { chunks: children.map((chunk) => ({ ...attributesOf(chunk), ...cellsFrom(chunk) })) };
    }
    if (children.length === 0) return { data: element.text };
    return { data: children.map((tile) => Number(tile.attributes.gid ?? 0)) };
  }

  function pointsFrom(element: XmlElement): Raw[] {
    return (element.attributes.points?.match(/\S+/g) ?? []).map((pair) => {
      const [x, y] = pair.split(",");
      return { x, y, [LINE]: () => lineAt(element.start) };
    });
  }

  return { ...convert(root), type: root.name };
}

function imageFrom(element: XmlElement): Raw {
  const { source, format = "png", width, height, trans } = element.attributes;
  const embedded = element.text.replace(/\s/g, "");
  return {
    image: source ?? (embedded && `data:image/${encodeURIComponent(format)};base64,${embedded}`),
    imagewidth: width,
    imageheight: height,
    transparentcolor: trans,
  };
}

function elementsIn({ children }: XmlElement): XmlElement[] {
  return children.filter((child): child is XmlElement => child.type === "element");
}
