import clsx from 'clsx';
import { Bot } from 'lucide-react';
import type { ReactElement } from 'react';

// All dark enough for a cream letter.
const colours = ['#a8432b', '#8a5a12', '#3f6b2a', '#1d6458', '#25608c', '#4d4b9e', '#7d3f8c', '#9c3558'];
const sizes = { sm: 'size-7 text-sm', md: 'size-10 text-lg', lg: 'size-14 text-2xl', xl: 'size-22 text-5xl' };

function colourOf(name: string): string | undefined {
  const hash = [...name].reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 9973, 7);
  return colours[hash % colours.length];
}

interface AvatarProps {
  name: string;
  size?: keyof typeof sizes;
  bot?: boolean;
  /** Overrides the colour that the name gives, to match a player's pieces. */
  colour?: string;
  className?: string;
}

/** A counter stamped with the player's initial. It is decoration: show the name beside it. */
export function Avatar({ name, size = 'md', bot, colour, className }: AvatarProps): ReactElement {
  return (
    <span
      aria-hidden
      data-initial={bot ? undefined : [...name][0]?.toUpperCase()}
      style={{ backgroundColor: colour ?? colourOf(name) }}
      className={clsx(
        'inline-grid shrink-0 place-items-center rounded-full font-display font-semibold text-cream leading-none shadow-[inset_0_-2px_0_rgb(0_0_0/0.25)] outline-1 outline-cream/35 -outline-offset-3 data-initial:before:content-[attr(data-initial)]',
        sizes[size],
        className,
      )}
    >
      {bot && <Bot className="size-[58%]" />}
    </span>
  );
}
