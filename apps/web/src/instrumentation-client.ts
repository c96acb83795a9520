// zod would probe for eval, which the content security policy forbids. Set this way, zod itself stays unloaded.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
