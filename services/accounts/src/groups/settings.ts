import type { Group } from '@ludoteca/db';
import {
  type ClassSettings,
  classSettingsSchema,
  DEFAULT_CLASS_SETTINGS,
  type Joining,
  joiningSchema,
} from '@ludoteca/protocol';
import * as z from 'zod';

const storedSchema = classSettingsSchema.partial();
const storedForTeam = z.object({ joining: joiningSchema.default('request') });

export function joiningOf(team: Group): Joining {
  return storedForTeam.parse(team.settings).joining;
}

export function settingsOf(group: Group): ClassSettings {
  return { ...DEFAULT_CLASS_SETTINGS, ...storedSchema.parse(group.settings) };
}

/** So that no leader can undo the care of another. A pupil who is in no class has the defaults. */
export function strictestOf(classes: readonly Group[]): ClassSettings {
  const all = classes.length > 0 ? classes.map(settingsOf) : [DEFAULT_CLASS_SETTINGS];
  return {
    meet: all.every(({ meet }) => meet === 'club') ? 'club' : 'class',
    talk: (['off', 'phrases'] as const).find((level) => all.some(({ talk }) => talk === level)) ?? 'text',
    playStopped: all.some(({ playStopped }) => playStopped),
    notices: all.every(({ notices }) => notices),
  };
}
