import { buildCourse, type Course } from '../course/build';
import type { CoursePlan } from '../course/format';
import { lagoon, mill, volcano } from './closed';
import { coral, galleon, grotto } from './dives';
import { abyss, harbour, reef } from './open';

/** From easy to hard. */
export const CIRCUITS = ['harbour', 'lagoon', 'reef', 'mill', 'abyss', 'volcano'] as const;
export const DIVES = ['coral', 'galleon', 'grotto'] as const;
export type CircuitId = (typeof CIRCUITS)[number];
export type DiveId = (typeof DIVES)[number];
export type CourseId = CircuitId | DiveId;

export const PLANS: Record<CourseId, CoursePlan> = {
  harbour,
  lagoon,
  reef,
  mill,
  abyss,
  volcano,
  coral,
  galleon,
  grotto,
};

const built = new Map<CourseId, Course>();

/** Each course is built when first asked for, and shared by every match on it. */
export function courseOf(id: CourseId): Course {
  const course = built.get(id) ?? buildCourse(PLANS[id]);
  built.set(id, course);
  return course;
}

export function isDive(id: CourseId): id is DiveId {
  return PLANS[id].goal.type === 'expedition';
}
