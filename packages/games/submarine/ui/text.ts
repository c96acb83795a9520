import { useTranslations } from 'next-intl';
import type { CourseId } from '../rules/courses';

export const GAME = 'submarine';

export function useText(): ReturnType<typeof useTranslations> {
  return useTranslations(`games.${GAME}`);
}

export function courseName(t: ReturnType<typeof useText>, id: CourseId): string {
  return t(`courses.${id}.name`);
}
