'use client';

import { ButtonLink, IconButton, PlayTools } from '@ludoteca/ui';
import { Dices, MessageCircle, PanelBottomOpen, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { createContext, type ReactElement, type Ref, use, useEffect, useRef, useState } from 'react';

export const SheetContext = createContext({ isInView: true, setHasNews(_: boolean): void {} });

/** Marks the sheet's button until `latest`, the id of the last thing said in the sheet, has been in view. */
export function useSheetNews(latest: string | undefined): void {
  const { isInView, setHasNews } = use(SheetContext);
  const [seen, setSeen] = useState<string>();
  if (isInView && latest !== undefined && seen !== latest) setSeen(latest);
  const isNews = latest !== undefined && seen !== latest;
  useEffect(() => setHasNews(isNews), [isNews, setHasNews]);
}

interface ExtrasSheetProps {
  isOpen: boolean;
  hasNews: boolean;
  onOpenChange(isOpen: boolean): void;
  slotRef: Ref<HTMLDivElement>;
}

/** What a phone has no room for beside the board. It stays mounted, and is not modal, since the match goes on. */
export function ExtrasSheet({ isOpen, hasNews, onOpenChange, slotRef }: ExtrasSheetProps): ReactElement {
  const t = useTranslations();
  const opener = useRef<HTMLButtonElement>(null);

  function close(): void {
    onOpenChange(false);
    opener.current?.focus();
  }

  // The extras are portals from elsewhere, so React would not bring their keys here.
  useEffect(() => {
    if (!isOpen) return;
    function closeOnEscape(event: KeyboardEvent): void {
      if (event.key !== 'Escape' || event.defaultPrevented) return;
      event.stopPropagation();
      close();
    }
    document.addEventListener('keydown', closeOnEscape);
    return () => document.removeEventListener('keydown', closeOnEscape);
  });

  return (
    <>
      <IconButton
        ref={opener}
        size="sm"
        label={t(hasNews ? 'match.moreWithNews' : 'match.more')}
        aria-expanded={isOpen}
        icon={hasNews ? <MessageCircle /> : <PanelBottomOpen />}
        className="relative"
        onClick={() => onOpenChange(!isOpen)}
      >
        {hasNews && <span className="absolute top-2 right-2 size-2.5 animate-rise rounded-full bg-danger" />}
      </IconButton>
      <div hidden={!isOpen} aria-hidden onClick={close} className="fixed inset-0 top-11 z-40 bg-[#140c04]/25" />
      <dialog
        open={isOpen}
        aria-label={t('match.more')}
        className="fixed inset-auto sideways:top-11 right-0 bottom-0 z-40 sideways:h-auto upright:max-h-[80dvh] sideways:w-88 upright:w-full animate-rise flex-col sideways:rounded-l-3xl upright:rounded-t-3xl bg-canvas text-ink shadow-lifted open:flex"
      >
        <div className="flex items-center px-2 pt-1">
          <ButtonLink href="/" variant="ghost" size="sm" icon={<Dices />} className="mr-auto px-1.5! text-left">
            {t('match.home')}
          </ButtonLink>
          <div className="short-bar:flex hidden">
            <PlayTools />
          </div>
          <IconButton size="sm" label={t('common.close')} icon={<X />} onClick={close} />
        </div>
        <div ref={slotRef} className="flex flex-col gap-2 overflow-y-auto p-2 *:shrink-0" />
      </dialog>
    </>
  );
}
