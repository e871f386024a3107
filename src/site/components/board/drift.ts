import {
  forceLink,
  forceManyBody,
  forceSimulation,
  forceX,
  forceY,
  type SimulationNodeDatum,
} from 'd3-force';
import type { Connection } from './connections.ts';

export interface Bearing {
  /** Along the direction in which the notes spread furthest, and across it. */
  along: number;
  across: number;
}

const TICKS = 160;

/** Lets joined notes pull together and the rest push apart. d3-force is seeded, so it never varies. */
export function drift(count: number, strings: readonly Connection[]): Bearing[] {
  const nodes = Array.from({ length: count }, (): SimulationNodeDatum => ({}));
  forceSimulation(nodes)
    .force('string', forceLink(strings.map(({ from, to }) => ({ source: from, target: to }))))
    .force('apart', forceManyBody().strength(-60))
    .force('x', forceX().strength(0.04))
    .force('y', forceY().strength(0.04))
    .alphaDecay(1 - 0.001 ** (1 / TICKS))
    .stop()
    .tick(TICKS);

  let [wider, slanted] = [0, 0];
  for (const { x = 0, y = 0 } of nodes) {
    wider += x * x - y * y;
    slanted += 2 * x * y;
  }
  const angle = Math.atan2(slanted, wider) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return nodes.map(({ x = 0, y = 0 }) => ({ along: x * cos + y * sin, across: y * cos - x * sin }));
}
