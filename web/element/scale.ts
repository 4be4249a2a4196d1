// How a slider spreads a parameter's range. The slider keeps the parameter's own two ends.
import type { Param } from '../core/types.ts';

type Curve = (x: number) => number;

function curves({ scale }: Param): [Curve, Curve] {
  if (scale === 'logarithmic' || scale === 'doubling') return [Math.log2, (x) => 2 ** x];
  if (scale === 'squared')
    return [(x) => Math.sign(x) * Math.sqrt(Math.abs(x)), (x) => x * Math.abs(x)];
  return [(x) => x, (x) => x];
}

export function sliderStep({ type, scale, min = 0, max = 1 }: Param): string {
  if (scale === 'doubling') return String((max - min) / Math.log2(max / min));
  return type === 'int' && scale === 'linear' ? '1' : 'any';
}

export function toSlider(param: Param, value: number): number {
  const { min = 0, max = 1 } = param;
  const [warp] = curves(param);
  return min + ((max - min) * (warp(value) - warp(min))) / (warp(max) - warp(min));
}

export function fromSlider(param: Param, position: number): number {
  const { min = 0, max = 1 } = param;
  const [warp, unwarp] = curves(param);
  const value = unwarp(warp(min) + ((warp(max) - warp(min)) * (position - min)) / (max - min));
  return param.type === 'int' ? Math.round(value) : Number(value.toPrecision(3));
}

export function shortText(value: unknown): string {
  if (Array.isArray(value)) return value.map((part: number) => +part.toFixed(1)).join(', ');
  return String(
    typeof value === 'number' && !Number.isInteger(value) ? +value.toPrecision(3) : value,
  );
}
