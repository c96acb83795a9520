'use client';

import clsx from 'clsx';
import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import * as RadixDialog from 'radix-ui/dialog';
import type { ReactElement, ReactNode } from 'react';
import { IconButton } from '../controls/button';

const widths = { sm: 'max-w-sm', md: 'max-w-lg', lg: 'max-w-3xl' };

interface DialogProps {
  open: boolean;
  onOpenChange: (open: boolean) => void;
  title: ReactNode;
  description?: ReactNode;
  footer?: ReactNode;
  size?: keyof typeof widths;
  children?: ReactNode;
}

export function Dialog(props: DialogProps): ReactElement {
  const { open, onOpenChange, title, description, footer, size = 'md', children } = props;
  const t = useTranslations('common');
  return (
    <RadixDialog.Root open={open} onOpenChange={onOpenChange}>
      <RadixDialog.Portal>
        <RadixDialog.Overlay className="fixed inset-0 z-50 grid grid-cols-[minmax(0,1fr)] place-items-center overflow-y-auto bg-[#140c04]/60 p-3">
          <RadixDialog.Content
            {...(description ? {} : { 'aria-describedby': undefined })}
            className={clsx(
              'relative w-full animate-rise rounded-3xl border bg-surface p-5 shadow-lifted outline-none sm:p-6',
              widths[size],
            )}
          >
            <RadixDialog.Title className="wrap-anywhere pr-10 text-2xl">{title}</RadixDialog.Title>
            {description && (
              <RadixDialog.Description className="mt-1.5 text-muted">{description}</RadixDialog.Description>
            )}
            {children && <div className="mt-4">{children}</div>}
            {footer && <div className="mt-6 flex flex-wrap justify-end gap-2">{footer}</div>}
            <RadixDialog.Close asChild>
              <IconButton label={t('close')} icon={<X />} className="absolute top-3 right-3 text-muted" />
            </RadixDialog.Close>
          </RadixDialog.Content>
        </RadixDialog.Overlay>
      </RadixDialog.Portal>
    </RadixDialog.Root>
  );
}
