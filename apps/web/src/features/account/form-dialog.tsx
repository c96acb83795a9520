'use client';

import { Problem } from '@ludoteca/client';
import { Button, CopyButton, Dialog, toast } from '@ludoteca/ui';
import { type QueryKey, useQueryClient } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Form, type FormProps, type Read } from './form';

export interface FormDialogProps<Reply> extends Omit<FormProps, 'onSubmit' | 'action'> {
  /** The text of the button that opens it, and by default of the one that submits it. */
  label: string;
  icon?: ReactNode;
  title?: string;
  description?: string;
  action?: string;
  /** The page's main button, rather than one of many small ones. */
  prominent?: boolean;
  onSubmit: (read: Read) => Promise<Reply>;
  /** Shown briefly when it has worked. */
  done?: string;
  /** The queries that it makes stale. */
  refresh?: QueryKey;
  /** Keeps the dialog open to show what came back. */
  result?: (reply: Reply, close: () => void) => ReactNode;
}

/** A button that asks for a few things in a dialog. */
export function FormDialog<Reply>(props: FormDialogProps<Reply>): ReactElement {
  const { label, icon, title = label, description, action = label, danger, prominent, done, refresh, result } = props;
  const queries = useQueryClient();
  const [open, setOpen] = useState(false);
  const [answer, setAnswer] = useState<{ reply: Reply }>();

  function close(): void {
    setOpen(false);
    setAnswer(undefined);
  }
  async function submit(read: Read): Promise<void> {
    const reply = await props.onSubmit(read).catch(async (error: unknown) => {
      // A conflict means that the page is behind.
      if (refresh && error instanceof Problem && error.status === 409)
        await queries.invalidateQueries({ queryKey: refresh });
      throw error;
    });
    if (refresh) await queries.invalidateQueries({ queryKey: refresh });
    if (done) toast(done, 'success');
    if (result) setAnswer({ reply });
    else close();
  }
  return (
    <>
      <Button
        variant={prominent ? 'primary' : 'secondary'}
        size={prominent ? 'md' : 'sm'}
        icon={icon}
        onClick={() => setOpen(true)}
      >
        <span className={danger ? 'text-danger' : undefined}>{label}</span>
      </Button>
      <Dialog open={open} onOpenChange={close} title={title} description={answer ? undefined : description}>
        {answer ? (
          result?.(answer.reply, close)
        ) : (
          <Form action={action} danger={danger} onSubmit={submit}>
            {props.children}
          </Form>
        )}
      </Dialog>
    </>
  );
}

/** A token, code or link that is shown once. */
export function Secret({ text, note }: { text: string; note: string }): ReactElement {
  return (
    <div className="space-y-2">
      <p className="text-muted">{note}</p>
      <div className="flex items-center gap-3 rounded-xl bg-sunken p-3">
        <code className="min-w-0 flex-1 select-all break-all text-sm">{text}</code>
        <CopyButton text={text} size="sm" />
      </div>
    </div>
  );
}
