export type * from '@ludoteca/kit/screen-contract';
export { BindingsEditor } from './input/bindings-editor';
export { type Controls, isForPage, useControls } from './input/controls';
export { padDirections } from './input/gamepad';
export { keyName } from './input/rebind';
export { type Directions, TouchButton, TouchStick } from './input/touch';
export { Stage } from './play/stage';
export { type Tune, useMusic } from './sound/music';
export { playEffect, type SoundTone } from './sound/synth';
