'use client';

import { Button, localeNames, locales, Section, Segmented, Switch, themes, useSettings } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { useGameText } from '../games/game-text';
import { Row, Rows } from './row';

export function PreferencesTab(): ReactElement {
  const t = useTranslations();
  const games = useGameText();
  const { settings, update } = useSettings();
  const remapped = Object.entries(settings.controls).filter(([, bindings]) => Object.keys(bindings).length > 0);
  const reset = (game: string, controls: string[]): void =>
    update({ controls: { [game]: Object.fromEntries(controls.map((control) => [control, null])) } });
  const languages = locales.map((value) => ({ value, label: <span lang={value}>{localeNames[value]}</span> }));
  return (
    <div className="space-y-6">
      <Rows>
        <Row title={t('shell.language')}>
          <Segmented<string>
            label={t('shell.language')}
            value={settings.language ?? 'auto'}
            onChange={(chosen) => update({ language: locales.find((locale) => locale === chosen) ?? null })}
            options={[{ value: 'auto', label: t('shell.themes.system') }, ...languages]}
          />
        </Row>
        <Row title={t('shell.theme')}>
          <Segmented
            label={t('shell.theme')}
            value={settings.theme}
            onChange={(theme) => update({ theme })}
            options={themes.map((value) => ({ value, label: t(`shell.themes.${value}`) }))}
          />
        </Row>
        <Switch label={t('common.music')} checked={settings.music} onCheckedChange={(music) => update({ music })} />
        <Switch
          label={t('common.effects')}
          checked={settings.effects}
          onCheckedChange={(effects) => update({ effects })}
        />
      </Rows>
      <Section title={t('settings.controls.title')} lead={t('settings.controls.lead')}>
        {remapped.length > 0 && (
          <Rows>
            {remapped.map(([game, bindings]) => (
              <Row
                key={game}
                title={games.name(game)}
                text={t('settings.controls.changed', { count: Object.keys(bindings).length })}
              >
                <Button variant="secondary" size="sm" onClick={() => reset(game, Object.keys(bindings))}>
                  {t('common.resetControls')}
                </Button>
              </Row>
            ))}
          </Rows>
        )}
      </Section>
    </div>
  );
}
