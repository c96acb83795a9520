import { Problem } from '@ludoteca/protocol';

export { ensureClass, ensureNotArchived, ensureRuns, ensureVisible } from '@ludoteca/service-kit';

export function notForPupils(): Problem {
  return new Problem(409, 'is-pupil', 'A pupil’s account cannot have this role.');
}
