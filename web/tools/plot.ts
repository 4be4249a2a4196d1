// A small line plot of shares. Both axes go by the square root, which opens up the small values.

export interface Line {
  color: string;
  points: [number, number][];
}

const [LEFT, RIGHT, TOP, BOTTOM] = [44, 286, 26, 142];

export function percent(share: number): string {
  return `${(100 * share).toFixed(2)}%`;
}

function svg(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** `mark` is the present value of x. */
export function plot(title: string, lines: Line[], mark: number): SVGElement {
  const points = lines.flatMap((line) => line.points);
  const widest = Math.max(...points.map(([x]) => x));
  const highest = Math.max(0.001, ...points.map(([, y]) => y));
  const across = (x: number) => LEFT + (RIGHT - LEFT) * Math.sqrt(x / widest);
  const up = (y: number) => BOTTOM - (BOTTOM - TOP) * Math.sqrt(y / highest);
  const short = (value: number) => String(+value.toPrecision(2));
  const ticks = [0, 0.04, 0.2, 0.5, 1].flatMap((share) => [
    svg('path', { class: 'grid', d: `M${LEFT} ${up(share * highest)}H${RIGHT}` }),
    svg(
      'text',
      { x: LEFT - 5, y: up(share * highest) + 4, 'text-anchor': 'end' },
      `${short(100 * share * highest)}%`,
    ),
    svg(
      'text',
      { x: across(share * widest), y: BOTTOM + 16, 'text-anchor': 'middle' },
      short(share * widest),
    ),
  ]);
  return svg(
    'svg',
    { class: 'plot', viewBox: '0 0 300 166', role: 'img', 'aria-label': title },
    svg('text', { x: LEFT, y: 13 }, title),
    ...ticks,
    svg('path', { class: 'mark', d: `M${across(mark)} ${TOP - 4}V${BOTTOM}` }),
    ...lines.map(({ color, points }) =>
      svg('polyline', {
        stroke: color,
        points: points.map(([x, y]) => `${across(x)},${up(y)}`).join(' '),
      }),
    ),
  );
}
