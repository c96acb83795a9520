// Edmonds' blossom algorithm for the cheapest perfect matching, in its primal-dual form. One alternating tree is grown
// at a time along edges with no slack. When there is none, the duals move until one appears.

type Edge = [from: Vertex, to: Vertex];

/** An odd cycle of smaller blossoms that counts as one vertex. A lone vertex is a blossom with no children. */
class Blossom {
  parent: Blossom | null = null;
  dual = 0n;
  /** In the tree, outer blossoms lie at an even depth and inner ones at an odd depth. */
  label: 'outer' | 'inner' | null = null;
  /** From its parent in the tree. */
  entry: Edge | null = null;

  constructor(
    /** The one vertex that is not matched within it. */
    public base: Vertex,
    readonly vertices: Vertex[],
    /** Round the cycle, from the child that has the base. */
    public children: Blossom[] = [],
    /** `links[i]` leads from child `i` to the next. Those at odd places are matched. */
    public links: Edge[] = [],
  ) {}
}

class Vertex {
  readonly leaf: Blossom = new Blossom(this, [this]);
  top: Blossom = this.leaf;
  mate: Vertex | null = null;
  /** Its own, plus that of every blossom around it. */
  dual = 0n;
  /** The outer vertex to which it has the least slack. */
  nearest: Vertex | null = null;
  slack = 0n;

  constructor(
    readonly index: number,
    /** Doubled, so that half a slack is a whole number. */
    readonly costs: (bigint | null)[],
  ) {}
}

/**
 * Pairs all of `items` at the least total cost, or gives null if they cannot all be paired. `costOf` is asked once for
 * each two, the earlier first, and gives a cost of zero or more, or null if they may not meet.
 */
export function cheapestPairs<T>(items: readonly T[], costOf: (a: T, b: T) => bigint | null): [T, T][] | null {
  const vertices = items.map((_, index) => new Vertex(index, new Array(items.length).fill(null)));
  for (const a of vertices) {
    for (const b of vertices.slice(a.index + 1)) {
      const cost = costOf(at(items, a.index), at(items, b.index));
      if (cost !== null) a.costs[b.index] = b.costs[a.index] = cost * 2n;
    }
  }
  for (const root of vertices) if (!root.mate && !new Tree(vertices).match(root)) return null;
  return vertices.flatMap(({ index, mate }): [T, T][] =>
    mate && index < mate.index ? [[at(items, index), at(items, mate.index)]] : [],
  );
}

class Tree {
  constructor(private readonly vertices: readonly Vertex[]) {
    for (const vertex of vertices) vertex.nearest = vertex.top.label = vertex.top.entry = null;
  }

  /** Grows from `root` until it reaches another unmatched vertex, and says whether it did. */
  match(root: Vertex): boolean {
    this.makeOuter(root.top, null);
    for (let step = this.nextStep(); step; step = this.nextStep()) {
      const { vertex, distance } = step;
      if (distance > 0n) this.moveDuals(distance);
      const { top, nearest } = vertex;
      if (top.label === 'inner') this.expand(top);
      else if (!nearest || nearest.top === top) this.findNearest(vertex);
      else if (top.label === 'outer') this.shrink([nearest, vertex]);
      else if (top.base.mate) {
        Object.assign(top, { label: 'inner', entry: [nearest, vertex] } satisfies Partial<Blossom>);
        this.makeOuter(top.base.mate.top, [top.base, top.base.mate]);
      } else {
        augment([nearest, vertex]);
        return true;
      }
    }
    return false;
  }

  /** The vertex at which something happens first as the duals move. Among equals, one that ends the search. */
  private nextStep(): { vertex: Vertex; distance: bigint } | null {
    let best: { vertex: Vertex; distance: bigint } | null = null;
    for (const vertex of this.vertices) {
      const distance = distanceOf(vertex);
      if (distance === null) continue;
      const isEnd = !vertex.top.label && !vertex.mate;
      if (isEnd && distance === 0n) return { vertex, distance };
      if (!best || distance < best.distance || (isEnd && distance === best.distance)) best = { vertex, distance };
    }
    return best;
  }

  private moveDuals(distance: bigint): void {
    for (const vertex of this.vertices) {
      const { top } = vertex;
      const change = top.label === 'outer' ? distance : top.label === 'inner' ? -distance : 0n;
      vertex.dual += change;
      vertex.slack -= distance + change;
      if (vertex === top.base) top.dual += change;
    }
  }

  private makeOuter(blossom: Blossom, entry: Edge | null, newcomers = blossom.vertices): void {
    blossom.label = 'outer';
    blossom.entry = entry;
    for (const outer of newcomers) for (const vertex of this.vertices) offer(outer, vertex);
  }

  private findNearest(vertex: Vertex): void {
    vertex.nearest = null;
    for (const other of this.vertices) if (other.top.label === 'outer') offer(other, vertex);
  }

  /** An edge between two outer blossoms closes an odd cycle. */
  private shrink([from, to]: Edge): void {
    const [left, right] = [pathToRoot(from.top), pathToRoot(to.top)];
    const fork = left.findIndex((blossom) => right.includes(blossom));
    const stem = at(left, fork);
    const [down, up] = [left.slice(0, fork).reverse(), right.slice(0, right.indexOf(stem))];
    const children = [stem, ...down, ...up];
    const links: Edge[] = [...down.map(entryOf), [from, to], ...up.map(entryOf).map(reversed)];
    const vertices = children.flatMap((child) => child.vertices);
    const newcomers = vertices.filter(({ top }) => top.label === 'inner');
    const blossom = new Blossom(stem.base, vertices, children, links);
    for (const child of children) child.parent = blossom;
    for (const vertex of vertices) vertex.top = blossom;
    this.makeOuter(blossom, stem.entry, newcomers);
  }

  /** Opens an inner blossom whose dual has run out. The even way round it stays in the tree. */
  private expand(blossom: Blossom): void {
    for (const child of blossom.children) {
      child.parent = child.label = child.entry = null;
      for (const vertex of child.vertices) vertex.top = child;
    }
    const entry = entryOf(blossom);
    [entry, ...evenWayToBase(blossom, entry[1].top)].forEach((edge, index) => {
      if (index % 2 === 1) this.makeOuter(edge[1].top, edge);
      else Object.assign(edge[1].top, { label: 'inner', entry: edge } satisfies Partial<Blossom>);
    });
  }
}

function distanceOf({ top, nearest, slack }: Vertex): bigint | null {
  if (top.label === 'inner') return top.children.length > 0 ? top.dual : null;
  if (!nearest) return null;
  return top.label === 'outer' ? slack >> 1n : slack;
}

function offer(outer: Vertex, vertex: Vertex): void {
  const cost = outer.costs[vertex.index] ?? null;
  if (cost === null || outer.top === vertex.top) return;
  const slack = cost - outer.dual - vertex.dual;
  if (vertex.nearest && vertex.slack <= slack) return;
  vertex.nearest = outer;
  vertex.slack = slack;
}

/** Flips the path from the root to the unmatched blossom that `last` enters. */
function augment(last: Edge): void {
  const inner = pathToRoot(last[0].top).filter(({ label }) => label === 'inner');
  for (const [from, to] of [last, ...inner.map(entryOf)]) join(from, from.top, to, to.top);
}

function join(a: Vertex, aroundA: Blossom, b: Vertex, aroundB: Blossom): void {
  rebase(aroundA, a);
  rebase(aroundB, b);
  a.mate = b;
  b.mate = a;
}

/** Matches a blossom within itself so that `base` is the vertex left over. */
function rebase(blossom: Blossom, base: Vertex): void {
  if (blossom.base === base) return;
  const child = childWith(blossom, base);
  rebase(child, base);
  evenWayToBase(blossom, child).forEach(([from, to], index) => {
    if (index % 2 === 1) join(from, childWith(blossom, from), to, childWith(blossom, to));
  });
  const turn = blossom.children.indexOf(child);
  blossom.children = [...blossom.children.slice(turn), ...blossom.children.slice(0, turn)];
  blossom.links = [...blossom.links.slice(turn), ...blossom.links.slice(0, turn)];
  blossom.base = base;
}

/** The links from `child` to the first child, by the side that has an even number of them. The first is matched. */
function evenWayToBase({ children, links }: Blossom, child: Blossom): Edge[] {
  const place = children.indexOf(child);
  return place % 2 === 1 ? links.slice(place) : links.slice(0, place).reverse().map(reversed);
}

function childWith(blossom: Blossom, vertex: Vertex): Blossom {
  let child = vertex.leaf;
  while (child.parent && child.parent !== blossom) child = child.parent;
  return child;
}

function pathToRoot(blossom: Blossom): Blossom[] {
  const path = [blossom];
  for (let { entry } = blossom; entry; entry = entry[0].top.entry) path.push(entry[0].top);
  return path;
}

function entryOf({ entry }: Blossom): Edge {
  if (!entry) throw new Error('The root of a tree has no entry.');
  return entry;
}

function reversed([from, to]: Edge): Edge {
  return [to, from];
}

function at<T>(list: readonly T[], index: number): T {
  return list[index] as T;
}
