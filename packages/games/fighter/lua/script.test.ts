import { expect, test } from 'vitest';
import { unzipPack, zipPack } from '../pack/archive';
import { loadPack } from '../pack/load';
import { checkPack, packs } from '../server/packs';
import { scripted } from '../testing/packs';
import { Ring } from '../testing/ring';
import { loadScript } from './script';

const acting = (body, before = '') =>
  `${before}local script = {}\nfunction script.act(me, foe)\n${body}\nend\nreturn script`;
const ones = (count) => Array(count).fill(1).join();
const LONG_COMPARISONS =
  'local s = "x" for _ = 1, 16 do s = s .. s end for _ = 1, 9 do local _ = s < s end return { vx = 7 }';
const subject = { state: 'stand', time: 0, life: 900, maxLife: 1000, height: 0, vx: 0, vy: 0, wall: 500, strength: 1 };
const call = { me: subject, foe: subject, distance: 240, watchful: false, vars: { count: 4 } };
const load = (source) => loadScript('script.lua', source, ['count'], true);

test('a script sees the fight, changes its variables and returns orders', async () => {
  const script = await load(
    acting('me.vars.count = me.vars.count + 1 return { vx = foe.distance // 2, state = foe.state }'),
  );
  expect(script.call('act', call)).toEqual({ truthy: true, vars: { count: 5 }, fields: { vx: 120, state: 'stand' } });
});

test.each([
  ['a syntax error', acting('if me then'), /^script\.lua:5: Lua syntax error: 'end' expected/],
  ['an endless loop', acting('while true do end'), /^script\.lua:3: "act" failed: .*10000 instructions/],
  ['an endless loop at the top', 'while true do end', /^script\.lua:1: The script failed: .*endless loop/],
  ['endless recursion', acting('local function f() return 1 + f() end f()'), /pile of calls, of over 16 KiB/],
  ['a memory bomb', acting('local s = "x" for _ = 1, 40 do s = s .. s end'), /a string of over 255 bytes/],
  [
    'a hoard',
    acting(`local all = {} local function keep(...) for i = 1, 200 do all[i] = { ... } end end keep(${ones(200)})`),
    /memory limit of 512 KiB/,
  ],
  ['comparing long strings', acting(LONG_COMPARISONS), /a string of over 255 bytes/],
  ['a long literal', acting(`return "${'x'.repeat(256)}"`), /^script\.lua: The script failed: .*over 255 bytes/],
  ['a zero byte', acting('return "a\\0"'), /^script\.lua:3: A string cannot hold a zero byte/],
  ['a pile of arguments', acting(`local function f(...) return f(${ones(100)}, ...) end f()`), /over 16 KiB/],
  [
    'copying without end',
    acting(`local function f(...) for _ = 1, 900 do local t = { ... } end end f(${ones(200)})`),
    /too many tables/,
  ],
  [
    'comparing many values at once',
    acting(`local most = math.max(${ones(17)})`),
    /^script\.lua:3: .*at most 16 values/,
  ],
  [
    'slow arithmetic',
    acting('local a, b, c = 1e308, 3e-308 for _ = 1, 1500 do c = a % b c = a % b c = a % b c = a % b end'),
    /takes over 5 ms/,
  ],
  ['a global', acting('uses = 1'), /^script\.lua:3: .*cannot keep state in a global \('uses'\)/],
  ['a changed library', acting('math.uses = 1'), /cannot keep state in math/],
  ['a captured local', acting('uses = uses + 1', 'local uses = 0 '), /cannot keep state in a local/],
  ['a captured table', acting('script.uses = 1'), /cannot keep state in a local/],
  ['an undeclared variable', acting('me.vars.uses = 1'), /me\.vars\.uses is not among the manifest's variables/],
  ['a fraction', acting('return { vx = 1 / 3 }'), /vx must be a whole number/],
  ['an unknown state', acting('return { state = "fly" }'), /state = "fly", which the pack lacks/],
  ['an unknown order', acting('return { life = 9 }'), /"act" returned a bad table.*life/],
  ['an error that is a table', acting('error({})'), /an error that is not text/],
  ['no table of functions', 'local x = 1', /must end by returning a table/],
  ['compiled code', '\x1bLuaT', /syntax error/],
  ['too long a file', `--${'x'.repeat(40_000)}`, /at most 32 KiB/],
])('%s is refused, with its cause', async (_, source, message) => {
  await expect(checkPack(scripted(source))).rejects.toThrow(message);
});

test('there is no way out: no I/O, clock, chance, metatables or catching', async () => {
  const names =
    'io os debug require load string table coroutine pcall next rawset setmetatable getmetatable tostring collectgarbage _G math.random math.sin';
  const script = await load(acting(`return ${names.split(' ').join(' or ')}`));
  expect(script.call('act', call).truthy).toBe(false);
  await expect(checkPack(scripted(acting('return ("x"):rep(9)')))).rejects.toThrow('attempt to index a string value');
});

test.each([
  ['a captured local', acting('uses = uses + 1 return { vx = uses }', 'local uses = 0 ')],
  ['a replaced _ENV', acting('return { vx = uses }', '_ENV = { uses = (uses or 0) + 1 } ')],
])('in a match, %s is reset before every call', async (_, source) => {
  const script = await load(source);
  expect([1, 2, 3].map(() => script.call('act', call).fields.vx)).toEqual([1, 1, 1]);
});

test('pairs goes in sorted order', async () => {
  const script = await load(
    acting('local s = "" for k in pairs({ z = 1, a = 1, [2] = 1, m = 1 }) do s = s .. k end return { state = s }'),
  );
  expect(script.call('act', call).fields.state).toBe('2amz');
});

test('a script that has failed a thousand times still works', async () => {
  const script = await load(acting('local s = "x" while me.vars.count == 0 do s = s .. s end return { vx = 1 }'));
  for (let round = 0; round < 1000; round++)
    expect(() => script.call('act', { ...call, vars: { count: 0 } })).toThrow('255 bytes');
  expect(script.call('act', call).fields).toEqual({ vx: 1 });
});

test('a string of 255 bytes and a list of 1,000 items are allowed', async () => {
  const body = `local s, t = "${'x'.repeat(254)}" .. "y", {} for i = 1, 1000 do t[i] = s end return { vx = #t + #s }`;
  expect((await load(acting(body))).call('act', call).fields).toEqual({ vx: 1255 });
});

test('what a script hides from the check is stopped in the match, but a pack stored unfenced runs as it did', async () => {
  const files = scripted(acting(`if me.vars.count == 4 then ${LONG_COMPARISONS} end`));
  const run = async (stored) => (await loadPack(unzipPack(stored))).script.call('act', call).fields;
  await expect(run((await packs.inspect(zipPack(files))).bytes)).rejects.toThrow('over 255 bytes');
  expect(await run(zipPack(files))).toEqual({ vx: 7 });
});

test('a script can be the condition of a move', async () => {
  const moves = { 'heavy-kick': { button: 'HK', when: { script: 'act' } } };
  const pack = await loadPack(scripted(acting('return foe.distance > 300'), { moves, states: {} }));
  const kickFrom = (at) => new Ring({ packs: [pack], fighters: ['test', 'test'], at }).play('5+HK').left.state;
  expect([kickFrom([0, 300]), kickFrom([0, 301])]).toEqual(['stand', 'heavy-kick']);
});
