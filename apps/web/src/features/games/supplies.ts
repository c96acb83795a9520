import type { ScreenSupplies } from '@ludoteca/catalog/format';
import * as client from '@ludoteca/client';
import * as engine from '@ludoteca/engine';
import * as ui from '@ludoteca/ui';
import * as gameUi from '@ludoteca/ui/game';
import { skipToken, useMutation, useMutationState, useQuery, useQueryClient } from '@tanstack/react-query';
import Link from 'next/link';
import { useRouter, useSearchParams } from 'next/navigation';
import { useFormatter, useLocale, useTranslations } from 'next-intl';
import * as react from 'react';
import * as jsxRuntime from 'react/jsx-runtime';
import * as reactDom from 'react-dom';
import * as zod from 'zod';

/** The page's own copies, so that a screen shares its React and its contexts. A screen reads them as CommonJS. */
export const supplies: ScreenSupplies = {
  '@ludoteca/client': client,
  '@ludoteca/engine': engine,
  '@ludoteca/ui': ui,
  '@ludoteca/ui/game': gameUi,
  '@tanstack/react-query': { skipToken, useMutation, useMutationState, useQuery, useQueryClient },
  'next-intl': { useFormatter, useLocale, useTranslations },
  'next/link': Link,
  'next/navigation': { useRouter, useSearchParams },
  react,
  'react/jsx-runtime': jsxRuntime,
  'react-dom': reactDom,
  zod,
};
