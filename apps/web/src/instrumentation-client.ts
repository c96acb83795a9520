// zod would probe for eval, which the content security policy forbids. Set this way, zod itself stays unloaded.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

// Browsers have service workers only over HTTPS, and may forbid them. Settings says so to whoever wants push.
navigator.serviceWorker?.register('/service-worker.js').catch(() => {});
