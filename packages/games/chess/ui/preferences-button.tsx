import { Dialog, IconButton, Segmented, Switch } from '@ludoteca/ui';
import { Settings2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { BOARD_THEMES, SWITCHES, usePreferences } from './preferences';

export function PreferencesButton(): ReactElement {
  const t = useTranslations('games.chess.preferences');
  const [open, setOpen] = useState(false);
  const [preferences, update] = usePreferences();
  return (
    <>
      <IconButton size="sm" label={t('title')} icon={<Settings2 />} onClick={() => setOpen(true)} />
      <Dialog open={open} onOpenChange={setOpen} title={t('title')}>
        <div className="grid gap-3">
          <Segmented
            label={t('theme')}
            value={preferences.theme}
            onChange={(theme) => update({ theme })}
            options={BOARD_THEMES.map((value) => ({ value, label: t(`themes.${value}`) }))}
          />
          {SWITCHES.map((key) => (
            <Switch
              key={key}
              label={t(key)}
              checked={preferences[key]}
              onCheckedChange={(on) => update({ [key]: on })}
            />
          ))}
        </div>
      </Dialog>
    </>
  );
}
