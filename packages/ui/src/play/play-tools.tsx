'use client';

import clsx from 'clsx';
import { Maximize, Minimize, Music, Volume2, VolumeX } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { IconButton } from '../controls/button';
import { useSettings } from '../settings/use-settings';
import { useFullScreen } from './full-screen';

const struckOut =
  'relative text-muted after:absolute after:h-0.5 after:w-5 after:rotate-45 after:rounded after:bg-current';

/** The switches for music, effects and full screen that go with every game. */
export function PlayTools(): ReactElement {
  const t = useTranslations('common');
  const { settings, update } = useSettings();
  const fullScreen = useFullScreen();
  return (
    <>
      <IconButton
        size="sm"
        label={t('music')}
        aria-pressed={settings.music}
        icon={<Music />}
        className={clsx(!settings.music && struckOut)}
        onClick={() => update({ music: !settings.music })}
      />
      <IconButton
        size="sm"
        label={t('effects')}
        aria-pressed={settings.effects}
        icon={settings.effects ? <Volume2 /> : <VolumeX className="text-muted" />}
        onClick={() => update({ effects: !settings.effects })}
      />
      {fullScreen.available && (
        <IconButton
          size="sm"
          label={t('fullScreen')}
          aria-pressed={fullScreen.active}
          icon={fullScreen.active ? <Minimize /> : <Maximize />}
          onClick={fullScreen.toggle}
        />
      )}
    </>
  );
}
