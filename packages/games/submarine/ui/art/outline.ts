import { type Point, UNIT } from '../../rules/arithmetic';
import { CELL, SKY, type Terrain } from '../../rules/course/terrain';

/**
 * The closed lines, in pixels, along which the clearance is `level` pixels (marching squares). At level 0 they are the
 * edge of the rock.
 */
export function outlinesOf({ columns, rows, samples }: Terrain, level = 0): Point[][] {
  // The top row counts as rock, which closes the lines round the sky.
  const heightAt = (index: number) => (index < columns ? -1 : (samples[index] ?? 0) - level * UNIT - 0.5);
  const isOpen = (index: number) =>
    index % columns > 0 && index % columns < columns - 1 && index < columns * (rows - 1) && heightAt(index) > 0;
  const links = new Map<number, { point: Point; next: number }>();

  for (let index = 0; index < columns * (rows - 1) - 1; index++) {
    const open = isOpen(index);
    if (open === isOpen(index + 1) && open === isOpen(index + columns) && open === isOpen(index + columns + 1))
      continue;
    const corners = [index, index + 1, index + columns + 1, index + columns];
    const crossings = corners
      .map((from, side) => ({ from, to: corners[(side + 1) % 4] ?? from }))
      .filter(({ from, to }) => isOpen(from) !== isOpen(to))
      .map(({ from, to }) => ({ from, to, edge: 2 * Math.min(from, to) + (Math.abs(from - to) === 1 ? 0 : 1) }));
    crossings.forEach(({ from, to, edge }, order) => {
      if (isOpen(from)) return;
      const share = Math.max(0, Math.min(heightAt(from) / (heightAt(from) - heightAt(to) || 1), 1));
      const column = (from % columns) + share * ((to % columns) - (from % columns));
      const row = Math.floor(from / columns) + share * (Math.floor(to / columns) - Math.floor(from / columns));
      const next = crossings[(order + 1) % crossings.length]?.edge ?? edge;
      links.set(edge, { point: { x: column * CELL, y: row * CELL - SKY }, next });
    });
  }

  const outlines: Point[][] = [];
  for (const start of links.keys()) {
    const outline: Point[] = [];
    for (let edge = start, link = links.get(edge); link; edge = link.next, link = links.get(edge)) {
      outline.push(link.point);
      links.delete(edge);
    }
    outlines.push(outline);
  }
  return outlines;
}

/** An SVG path through every `stride`th point. With the even-odd rule, it fills the water and the sky. */
export function pathOf(outlines: readonly Point[][], stride = 1): string {
  const line = (outline: readonly Point[]) =>
    outline.flatMap(({ x, y }, index) => (index % stride === 0 ? `${x.toFixed(1)} ${y.toFixed(1)}` : [])).join('L');
  return outlines.map((outline) => `M${line(outline)}Z`).join('');
}
