import clsx from 'clsx';
import { LoaderCircle } from 'lucide-react';
import Link from 'next/link';
import type { ComponentProps, ReactElement, ReactNode } from 'react';

// Solid buttons have a lip that sinks when pressed, like a counter on a board.
const solid = 'shadow-[inset_0_-3px_0_rgb(0_0_0/0.2)] hover:brightness-110 active:shadow-none';

const variants = {
  primary: `${solid} bg-primary text-on-primary`,
  accent: `${solid} bg-accent-deep text-white`,
  lamp: `${solid} bg-lamp text-[#2a1b06]`,
  danger: `${solid} bg-[#a52a20] text-white`,
  secondary: 'border bg-raised text-ink shadow-[inset_0_-2px_0_rgb(60_30_0/0.08)] hover:border-edge active:shadow-none',
  ghost: 'hover:bg-current/10',
};

const sizes = {
  sm: 'min-h-9 finger:min-h-11 finger:min-w-11 gap-1.5 rounded-lg px-3 text-sm [&>svg]:size-4',
  md: 'min-h-11 gap-2 rounded-xl px-4 [&>svg]:size-[1.125rem]',
  lg: 'min-h-13 gap-2.5 rounded-2xl px-6 text-lg [&>svg]:size-5',
};

const squares = {
  sm: 'size-9 finger:size-11 shrink-0 rounded-lg [&>svg]:size-4 finger:[&>svg]:size-5',
  md: 'size-10 finger:size-11 shrink-0 rounded-xl [&>svg]:size-5',
  lg: 'size-13 shrink-0 rounded-2xl [&>svg]:size-6',
};

const base =
  'inline-flex select-none items-center justify-center text-center font-bold leading-tight transition active:translate-y-px disabled:pointer-events-none disabled:opacity-50 [&>svg]:shrink-0';

export interface ButtonLook {
  variant?: keyof typeof variants;
  size?: keyof typeof sizes;
  icon?: ReactNode;
}

export function buttonClass({ variant = 'primary', size = 'md' }: ButtonLook = {}): string {
  return clsx(base, variants[variant], sizes[size]);
}

type ButtonProps = ComponentProps<'button'> & ButtonLook & { loading?: boolean };

export function Button({ variant, size, icon, loading, className, children, ...props }: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      {...props}
      disabled={props.disabled || loading}
      aria-busy={loading || undefined}
      className={clsx(buttonClass({ variant, size }), className)}
    >
      {loading ? <LoaderCircle className="animate-spin" /> : icon}
      {children}
    </button>
  );
}

type ButtonLinkProps = ComponentProps<typeof Link> & ButtonLook;

export function ButtonLink({ variant, size, icon, className, children, ...props }: ButtonLinkProps): ReactElement {
  return (
    <Link {...props} className={clsx(buttonClass({ variant, size }), className)}>
      {icon}
      {children}
    </Link>
  );
}

type IconButtonProps = ComponentProps<'button'> & ButtonLook & { label: string };

export function IconButton(props: IconButtonProps): ReactElement {
  const { label, icon, variant = 'ghost', size = 'md', className, children, ...rest } = props;
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      {...rest}
      className={clsx(base, variants[variant], squares[size], className)}
    >
      {icon}
      {children}
    </button>
  );
}
