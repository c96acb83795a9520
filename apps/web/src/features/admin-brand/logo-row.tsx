'use client';

import { type Brand, Problem } from '@ludoteca/protocol';
import { Button, buttonClass, confirm, useAction, useClient } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { Row } from '../settings/row';
import { useRebrand } from './use-rebrand';

/** That of the largest icon. */
const SIDE = 512;

/** Any picture that this browser can show, as a PNG file in base64. In an image, an SVG file runs no script. */
async function redraw(file: File): Promise<string> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    // An SVG file may state no size.
    const [width, height] = [image.naturalWidth || SIDE, image.naturalHeight || SIDE];
    const scale = SIDE / Math.max(width, height);
    const canvas = document.createElement('canvas');
    [canvas.width, canvas.height] = [Math.ceil(width * scale), Math.ceil(height * scale)];
    const context = canvas.getContext('2d');
    if (context) context.imageSmoothingQuality = 'high';
    context?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return canvas.toDataURL('image/png').replace(/^.*,/, '');
  } catch {
    throw new Problem(400, 'logo-unreadable', 'This file is not a picture.');
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export function LogoRow({ brand }: { brand: Brand }): ReactElement {
  const t = useTranslations('adminBrand');
  const { adminBrand } = useClient();
  const rebrand = useRebrand();
  const set = useAction(
    async (file: File | null) => rebrand(adminBrand.setLogo({ png: file && (await redraw(file)) })),
    {
      done: t('saved'),
    },
  );

  async function remove(): Promise<void> {
    if (await confirm({ title: t('removeLogo'), action: t('remove'), danger: true })) set.mutate(null);
  }
  return (
    <Row title={t('logo')} text={t('logoText')}>
      <div className="flex flex-wrap gap-2">
        <label
          className={`${buttonClass({ variant: 'secondary', size: 'sm' })} cursor-pointer outline-primary has-focus-visible:outline-2`}
        >
          {t('chooseLogo')}
          <input
            type="file"
            accept="image/*"
            className="sr-only"
            disabled={set.isPending}
            onChange={({ target }) => {
              if (target.files?.[0]) set.mutate(target.files[0]);
              target.value = '';
            }}
          />
        </label>
        {brand.logo && (
          <Button variant="secondary" size="sm" onClick={remove}>
            {t('remove')}
          </Button>
        )}
      </div>
    </Row>
  );
}
