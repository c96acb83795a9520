import type { Service } from '@ludoteca/protocol';

// How `start` keeps its Node processes small. docs/performance.md has what they then take.

/** By default V8 lets new objects fill 32 MiB, and old garbage grow to several times what is alive. */
export function thriftyFlags(name: Service | 'services' | 'web'): string[] {
  if (name === 'services') return ['--optimize-for-size'];
  // A node of its own is left at its fastest.
  return name === 'simulation' ? [] : ['--max-semi-space-size=4'];
}

/**
 * Once glibc has freed one large block, such as a password hash's, it keeps all later ones up to that size, and does so
 * for each thread. With fixed limits they go back to the system. Other C libraries ignore these.
 */
export const THRIFTY_MALLOC = {
  MALLOC_ARENA_MAX: '2',
  MALLOC_MMAP_THRESHOLD_: String(256 * 1024),
  MALLOC_TRIM_THRESHOLD_: String(1024 * 1024),
};
