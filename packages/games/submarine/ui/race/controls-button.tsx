import { Button, Dialog } from '@ludoteca/ui';
import { BindingsEditor } from '@ludoteca/ui/game';
import { Gamepad2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { GAME, useText } from '../text';
import { BINDINGS } from './helm';

export function ControlsButton(): ReactElement {
  const t = useText();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="secondary" size="sm" icon={<Gamepad2 />} onClick={() => setOpen(true)}>
        {t('controls.title')}
      </Button>
      <Dialog open={open} onOpenChange={setOpen} title={t('controls.title')} size="lg">
        <BindingsEditor game={GAME} defaults={BINDINGS} label={(control) => t(`controls.${control}`)} />
      </Dialog>
    </>
  );
}
