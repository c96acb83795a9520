'use client';

import { useTranslations } from 'next-intl';
import { type ComponentType, type ReactElement, useEffect, useState } from 'react';
import { toast } from './toast';

const RETRY_MS = 5000;

/**
 * A part whose code is fetched when it is first shown. With React's `lazy`, a lost connection or a tab from before an
 * upgrade would take the whole page down, match and all. This says so once, and keeps trying while the part is wanted.
 */
export function deferred<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  onFailure?: () => void,
): (props: Props) => ReactElement | null {
  let loaded: ComponentType<Props> | undefined;
  return function Deferred(props) {
    const notLoaded = useTranslations('common')('notLoaded');
    const [Part, setPart] = useState(() => loaded);
    const [failures, setFailures] = useState(0);
    useEffect(() => {
      load().then(
        (part) => {
          loaded = part;
          setPart(() => part);
        },
        () => {
          if (failures === 0) toast(notLoaded, 'warning');
          onFailure?.();
          setTimeout(setFailures, RETRY_MS, failures + 1);
        },
      );
    }, [failures, notLoaded]);
    return Part ? <Part {...props} /> : null;
  };
}
