import { packError } from '../pack/fault';
import type { Script } from './script';

/** Twenty times what the instruction limit ordinarily takes. */
const MAX_CALL_MS = 5;
/** A busy machine can hold up one call, but not several in a row. A script remembers nothing, so repeating is safe. */
const TRIES = 5;

/**
 * Fails on slow calls, which catches what the fence cannot see, such as reading numbers from strings or the remainder
 * of huge ones. Only for the check: in a match nothing may depend on a clock.
 */
export function timed(script: Script): Script {
  return {
    ...script,
    call(name, call) {
      let startedAt = performance.now();
      const reply = script.call(name, call);
      for (let tries = 1; performance.now() - startedAt > MAX_CALL_MS; tries++) {
        if (tries === TRIES)
          throw packError(script.file, `"${name}" takes over ${MAX_CALL_MS} ms, which would slow every match.`);
        startedAt = performance.now();
        script.call(name, { ...call, watchful: false });
      }
      return reply;
    },
  };
}
