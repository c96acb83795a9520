import { totalmem } from 'node:os';
import { expect, onTestFinished, test, vi } from 'vitest';
import { chooseLayout, usableMemory } from './layout';

const MIB = 2 ** 20;

test('a machine with little memory gets one process, and its operator is told', () => {
  expect(chooseLayout({ simulations: 1 }, 512 * MIB)).toEqual({
    singleProcess: true,
    notice: expect.stringMatching(/one process.* 512 MiB.*--no-single-process/),
  });
  expect(chooseLayout({ simulations: 1 }, 1900 * MIB)).toEqual({ singleProcess: false });
});

test('what the operator asks for wins', () => {
  expect(chooseLayout({ simulations: 1, singleProcess: false }, 512 * MIB)).toEqual({ singleProcess: false });
  expect(chooseLayout({ simulations: 2 }, 512 * MIB)).toEqual({ singleProcess: false });
  expect(chooseLayout({ simulations: 1, singleProcess: true }, 8192 * MIB)).toEqual({ singleProcess: true });
  expect(() => chooseLayout({ simulations: 2, singleProcess: true }, 8192 * MIB)).toThrow('--simulations');
});

test('a control group’s limit counts, in each way that Node reports having none', () => {
  const limit = vi.spyOn(process, 'constrainedMemory');
  onTestFinished(() => limit.mockRestore());
  limit.mockReturnValue(256 * MIB);
  expect(usableMemory()).toBe(256 * MIB);
  for (const none of [undefined, 0, 2 ** 64]) {
    limit.mockReturnValue(none);
    expect(usableMemory()).toBe(totalmem());
  }
});
