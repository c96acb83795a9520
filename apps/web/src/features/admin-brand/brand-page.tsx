'use client';

import { BRAND_LIMITS, type Brand, CLUB_PAGES, type ClubPage } from '@ludoteca/protocol';
import {
  Button,
  Choices,
  Field,
  Loaded,
  localeNames,
  locales,
  Page,
  ReasonField,
  reasonFrom,
  Section,
  Select,
  Textarea,
  useAction,
  useClient,
  useClub,
} from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { paletteOf } from '../../shell/palette';
import { type Read, TextField } from '../account/form';
import { FormDialog } from '../account/form-dialog';
import { IfChanged } from '../admin-club/if-changed';
import { ClubText, useClubPage } from '../club-pages/club-page';
import { Row, Rows } from '../settings/row';
import { LogoRow } from './logo-row';
import { useRebrand } from './use-rebrand';

type Chosen = Pick<Brand, 'name' | 'colour' | 'language' | 'welcome'>;

export function BrandPage(): ReactElement {
  const t = useTranslations('adminBrand');
  return (
    <Page title={t('title')} lead={t('lead')} className="*:max-w-3xl">
      <Loaded query={useClub()}>{({ brand }) => <Look brand={brand} />}</Loaded>
      <Section title={t('pages')} lead={t('pagesLead')}>
        <Rows>
          {CLUB_PAGES.map((page) => (
            <PageRow key={page} page={page} />
          ))}
        </Rows>
      </Section>
    </Page>
  );
}

function Look({ brand }: { brand: Brand }): ReactElement {
  const t = useTranslations('adminBrand');
  const { adminBrand } = useClient();
  const rebrand = useRebrand();
  const saving = { action: t('save'), done: t('saved') };
  const change = <Key extends keyof Chosen>(key: Key, value: Chosen[Key], read?: Read): Promise<unknown> =>
    rebrand(
      adminBrand.change({ [key]: value, expected: { [key]: brand[key] }, reason: reasonFrom(read?.('reason') ?? '') }),
    );
  const resetColour = useAction(() => change('colour', null), { done: t('saved') });
  const language = brand.language ? localeNames[brand.language] : t('browsers');
  return (
    <Rows>
      <Row title={t('name')} text={brand.name}>
        <FormDialog {...saving} label={t('changeName')} onSubmit={(read) => change('name', read('name'), read)}>
          <IfChanged now={brand.name} />
          <TextField
            name="name"
            label={t('name')}
            hint={t('nameHint')}
            maxLength={BRAND_LIMITS.name}
            defaultValue={brand.name}
          />
          <ReasonField />
        </FormDialog>
      </Row>
      <LogoRow brand={brand} />
      <Row title={t('colour')} text={t('colourText')}>
        <div className="flex flex-wrap gap-2">
          <FormDialog {...saving} label={t('changeColour')} onSubmit={(read) => change('colour', read('colour'), read)}>
            <ColourField brand={brand} />
            <ReasonField />
          </FormDialog>
          {brand.colour && (
            <Button variant="secondary" size="sm" onClick={() => resetColour.mutate()}>
              {t('resetColour')}
            </Button>
          )}
        </div>
      </Row>
      <Row title={t('welcome')} text={brand.welcome || t('welcomeHint')}>
        <FormDialog
          {...saving}
          label={t('changeWelcome')}
          onSubmit={(read) => change('welcome', read('welcome'), read)}
        >
          <IfChanged now={brand.welcome} />
          <Field label={t('welcome')} hint={t('welcomeHint')}>
            <Textarea name="welcome" rows={4} maxLength={BRAND_LIMITS.welcome} defaultValue={brand.welcome} />
          </Field>
          <ReasonField />
        </FormDialog>
      </Row>
      <Row title={t('language')} text={language}>
        <FormDialog
          {...saving}
          label={t('changeLanguage')}
          onSubmit={(read) => change('language', locales.find((each) => each === read('language')) ?? null, read)}
        >
          <IfChanged now={language} />
          <Field label={t('language')} hint={t('languageHint')}>
            <Select name="language" defaultValue={brand.language ?? ''}>
              <option value="">{t('browsers')}</option>
              <Choices values={locales} label={(locale) => localeNames[locale]} />
            </Select>
          </Field>
          <ReasonField />
        </FormDialog>
      </Row>
    </Rows>
  );
}

function ColourField({ brand }: { brand: Brand }): ReactElement {
  const t = useTranslations('adminBrand');
  const [colour, setColour] = useState(brand.colour ?? paletteOf(null).felt);
  return (
    <>
      <TextField
        name="colour"
        type="color"
        label={t('colour')}
        value={colour}
        onChange={({ target }) => setColour(target.value)}
      />
      <p
        className="truncate rounded-xl p-4 font-display text-cream text-xl"
        style={{ background: paletteOf(colour).felt }}
      >
        {brand.name}
      </p>
    </>
  );
}

function PageRow({ page }: { page: ClubPage }): ReactElement {
  const t = useTranslations();
  const { adminBrand } = useClient();
  const rebrand = useRebrand();
  const stored = useClubPage(page).data?.text;
  const write = (read: Read): Promise<unknown> =>
    rebrand(adminBrand.writePage({ page, text: read('text'), expected: stored, reason: reasonFrom(read('reason')) }));
  return (
    <Row title={t(`shell.pages.${page}`)} text={stored ? `/club/${page}` : t('adminBrand.unwritten')}>
      {stored !== undefined && (
        <FormDialog
          label={t(`adminBrand.write.${page}`)}
          action={t('adminBrand.save')}
          done={t('adminBrand.saved')}
          onSubmit={write}
        >
          <IfChanged now={stored} />
          <PageField stored={stored} />
          <ReasonField />
        </FormDialog>
      )}
    </Row>
  );
}

function PageField({ stored }: { stored: string }): ReactElement {
  const t = useTranslations('adminBrand');
  const [text, setText] = useState(stored);
  return (
    <>
      <Field label={t('text')} hint={t('textHint')}>
        <Textarea
          name="text"
          rows={10}
          maxLength={BRAND_LIMITS.page}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </Field>
      <details className="space-y-2 rounded-xl bg-sunken p-3">
        <summary className="font-bold">{t('preview')}</summary>
        <ClubText text={text} />
      </details>
    </>
  );
}
