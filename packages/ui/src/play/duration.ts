const pad = (value: number): string => String(value).padStart(2, '0');

/** `m:ss`, or `h:mm:ss` from an hour up, with as many decimals of a second as asked. Never rounds up. */
export function formatDuration(durationMs: number, decimals: 0 | 1 | 2 | 3 = 0): string {
  const ms = Math.max(0, Math.floor(durationMs));
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const head = minutes >= 60 ? `${Math.floor(minutes / 60)}:${pad(minutes % 60)}` : minutes;
  const fraction =
    decimals > 0
      ? `.${String(ms % 1000)
          .padStart(3, '0')
          .slice(0, decimals)}`
      : '';
  return `${head}:${pad(seconds % 60)}${fraction}`;
}
