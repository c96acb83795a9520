import { expect, test } from 'vitest';
import { keyName, rebind } from './rebind';

const bindings = { jump: ['KeyW', 'Pad0:Button0'], duck: ['KeyS', 'ArrowDown'] };

test('a key moves to its new control, which keeps its gamepad button', () => {
  expect(rebind(bindings, 'jump', 'KeyS')).toEqual({ jump: ['KeyS', 'Pad0:Button0'], duck: ['ArrowDown'] });
});

test('a gamepad button leaves the keys alone', () => {
  expect(rebind(bindings, 'jump', 'Pad1:Button3').jump).toEqual(['Pad1:Button3', 'KeyW']);
});

test('keys have short names', () => {
  expect(['KeyW', 'ArrowUp', 'Numpad4', 'Pad1:Axis0-'].map(keyName)).toEqual(['W', '↑', 'Num 4', 'P2·A0-']);
});
