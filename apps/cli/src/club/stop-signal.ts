/** Resolves at Ctrl-C and its like, which no longer end the process. */
export function untilAskedToStop(): Promise<null> {
  // Not `once`: under npm, Ctrl-C arrives twice, and the second must not cut the orderly stop short.
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve(null));
  });
}
