'use client';

import { useFormatter } from 'next-intl';
import type { ReactElement } from 'react';
import { Area, Bar, CartesianGrid, ComposedChart, Legend, Tooltip, XAxis, YAxis } from 'recharts';

const colours = ['#3d9474', '#c9622f', 'var(--color-lamp)'];
const axis = { tick: { fill: 'var(--color-muted)', fontSize: 12 }, axisLine: false, tickLine: false };
const tooltip = { background: 'var(--color-raised)', border: '1px solid var(--color-line)', borderRadius: 12 };

const dateFormats = {
  /** Calendar days, which the server counts in UTC. */
  day: { day: 'numeric', month: 'short', timeZone: 'UTC' },
  date: { day: 'numeric', month: 'short' },
  time: { hour: 'numeric', minute: 'numeric' },
} as const;

interface TimeChartProps<Point> {
  label: string;
  points: readonly Point[];
  at: (point: Point) => string;
  unit: keyof typeof dateFormats;
  series: readonly { name: string; value: (point: Point) => number | null }[];
  /** Bars are stacked. */
  shape: 'bars' | 'area';
  /** Fits the scale to the values, rather than starting it at zero. */
  fitted?: boolean;
}

export function TimeChart<Point>({
  label,
  points,
  at,
  unit,
  series,
  shape,
  fitted,
}: TimeChartProps<Point>): ReactElement {
  const format = useFormatter();
  const when = (index: unknown): string => {
    const point = points[Number(index)];
    return point ? format.dateTime(new Date(at(point)), dateFormats[unit]) : '';
  };
  const rows = points.map((point, index) => ({
    index,
    ...Object.fromEntries(series.map(({ value }, line) => [`line${line}`, value(point)])),
  }));
  return (
    <ComposedChart
      responsive
      aria-label={label}
      data={rows}
      margin={{ top: 8, right: 8 }}
      style={{ width: '100%', height: 220 }}
    >
      <CartesianGrid vertical={false} stroke="var(--color-line)" />
      <XAxis {...axis} dataKey="index" tickFormatter={when} minTickGap={32} tickMargin={8} />
      <YAxis {...axis} width={42} allowDecimals={false} domain={fitted ? ['auto', 'auto'] : undefined} />
      <Tooltip
        labelFormatter={when}
        contentStyle={tooltip}
        itemStyle={{ color: 'var(--color-ink)' }}
        cursor={{ stroke: 'var(--color-edge)' }}
      />
      {series.length > 1 && (
        <Legend
          iconType="circle"
          itemSorter={null}
          formatter={(name) => <span className="text-muted text-sm">{name}</span>}
        />
      )}
      {series.map(({ name }, line) => {
        const drawn = { name, dataKey: `line${line}`, fill: colours[line], isAnimationActive: false };
        return shape === 'bars' ? (
          <Bar key={name} {...drawn} stackId="all" maxBarSize={28} />
        ) : (
          <Area
            key={name}
            {...drawn}
            stroke={colours[line]}
            strokeWidth={2.5}
            fillOpacity={0.12}
            dot={points.length < 25}
            connectNulls
          />
        );
      })}
    </ComposedChart>
  );
}
