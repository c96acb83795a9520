'use client';

import { Check, Copy } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useEffect, useState } from 'react';
import { Button, type ButtonLook } from './button';

/** Plain HTTP has no `navigator.clipboard`. The field goes beside the button to stay within a dialog's focus trap. */
function copyBySelection(text: string, button: HTMLElement): boolean {
  const field = document.createElement('textarea');
  field.value = text;
  field.className = 'sr-only';
  button.after(field);
  field.select();
  const copied = document.execCommand('copy');
  field.remove();
  button.focus();
  return copied;
}

type CopyButtonProps = Omit<ButtonLook, 'icon'> & { text: string; label?: string; className?: string };

export function CopyButton({ text, label, ...look }: CopyButtonProps): ReactElement {
  const t = useTranslations('common');
  const [copied, setCopied] = useState(false);

  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), 2000);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy(button: HTMLElement): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      setCopied(copyBySelection(text, button));
    }
  }

  return (
    <Button variant="secondary" {...look} icon={copied ? <Check /> : <Copy />} onClick={(e) => copy(e.currentTarget)}>
      <span aria-live="polite">{copied ? t('copied') : (label ?? t('copy'))}</span>
    </Button>
  );
}
