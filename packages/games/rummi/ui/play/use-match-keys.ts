import { confirm, useSettings } from '@ludoteca/ui';
import { useText } from '../text';
import type { ScreenProps } from './props';
import type { Shortcuts } from './use-shortcuts';

/** P pauses, M mutes and Esc leaves. */
export function useMatchKeys({ match: { commands }, command }: ScreenProps): Shortcuts {
  const t = useText();
  const { settings, update } = useSettings();
  const pausing = (['pause', 'unpause'] as const).find((each) => commands.includes(each));
  const leaving = (['abort', 'leave'] as const).find((each) => commands.includes(each));
  const isSilent = !settings.music && !settings.effects;
  return {
    p: pausing && (() => command(pausing)),
    m: () => update({ music: isSilent, effects: isSilent }),
    escape:
      leaving &&
      (async () => {
        const question = {
          title: t('leave.title'),
          body: t(`leave.${leaving}`),
          action: t('help.leave'),
          danger: true,
        };
        if (await confirm(question)) await command(leaving);
      }),
  };
}
