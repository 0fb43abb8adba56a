// A figure's plots are SVG already, but take their look from style sheets. This writes that look into a copy.
import { beyond, fontOf, paint, ROOT_STYLE, shape, type Values } from './svg.ts';

const PLAIN = [
  'fill-rule',
  'stroke-width',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
  'paint-order',
  'shape-rendering',
];
const GEOMETRY = /^(d|x|y|[cr]?[xy]|[xy][12]|r|width|height|viewBox|transform|text-anchor|textLength|lengthAdjust)$/;
/** These are there only to be pressed, or to say so. */
const LEFT_OUT = '.reach, .surface, .halo, .ways, .grip';

function painted(style: CSSStyleDeclaration, property: 'fill' | 'stroke'): Values {
  const value = style.getPropertyValue(property);
  if (value === 'none') return { [property]: value };
  const [hex, opacity] = paint(value.toLowerCase() === 'currentcolor' ? style.color : value);
  return { [property]: hex, [`${property}-opacity`]: opacity * Number(style.getPropertyValue(`${property}-opacity`)) };
}

function copy(node: Node, inherited: Values): (Node | string)[] {
  if (node instanceof Text) return node.parentElement?.closest('text') ? [node.data] : [];
  if (!(node instanceof SVGElement) || node.matches(LEFT_OUT)) return [];
  const style = getComputedStyle(node);
  const look = {
    ...painted(style, 'fill'),
    ...painted(style, 'stroke'),
    ...Object.fromEntries(PLAIN.map((name) => [name, style.getPropertyValue(name).replaceAll('px', '')])),
    ...(node.closest('text') && fontOf(style)),
  };
  const geometry = [...node.attributes]
    .filter(({ name }) => GEOMETRY.test(name))
    .map(({ name, value }) => [name, value]);
  const own = {
    ...Object.fromEntries(geometry),
    ...beyond(inherited, look),
    opacity: style.opacity === '1' ? undefined : style.opacity,
  };
  const children = [...node.childNodes].flatMap((child) => copy(child, { ...inherited, ...look }));
  return [shape(node.localName, own, ...children)];
}

export function tracePicture(picture: SVGSVGElement): SVGElement {
  const { left, top } = picture.getBoundingClientRect();
  const marks = [...picture.childNodes].flatMap((child) => copy(child, ROOT_STYLE));
  return shape('g', { transform: `translate(${Math.round(left)} ${Math.round(top)})` }, ...marks);
}
