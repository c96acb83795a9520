import { type JobData, Problem } from '@ludoteca/protocol';
import { type Channel, isPlayStopped } from '@ludoteca/service-kit';
import type { SimulationNode } from '../node/node';
import type { Simulation } from '../simulation';

// When a leader stops play, her pupils' matches are aborted, so nobody wins or loses by where the bell found them.

export const LESSON_OVER = 'lesson-over';

/** Matches that another node has. Whichever it is acts on them. */
const TO_END: Channel<string[]> = { name: 'lesson-over' };

export class LessonEnd {
  constructor(
    private readonly kit: Simulation['kit'],
    private readonly node: SimulationNode,
  ) {}

  async listen(): Promise<void> {
    await this.kit.broadcasts.subscribe(TO_END, (ids) => {
      for (const id of ids.filter((each) => this.node.isLive(each))) this.kit.life.detach('end a match', this.end(id));
    });
  }

  /** It fails while a match is still another node's to end, so the job comes again and finds what is left. */
  async stop({ userIds, at }: JobData<'play.stopped'>): Promise<void> {
    const cards = await this.kit.signIns.cards(userIds);
    // A job that comes late spares what was begun after play was allowed again.
    const lists = await Promise.all(
      userIds.map((userId) => this.matchesOf(userId, isPlayStopped(cards.get(userId)) ? Infinity : at)),
    );
    const ids = [...new Set(lists.flat())];
    if (ids.length === 0) return;
    await this.kit.broadcasts.publish(TO_END, ids);
    await Promise.all(ids.map((id) => this.end(id)));
  }

  /** A match over days is no part of a lesson, and goes on. */
  private async matchesOf(userId: string, begunBy: number): Promise<string[]> {
    const { matches } = this.kit;
    const ids = await matches.newest({ userId }, 0, await matches.count({ userId }));
    const headers = await Promise.all(ids.map((id) => matches.header(id)));
    return headers.flatMap((header) =>
      header && header.createdAt <= begunBy && header.policy?.pace !== 'days' ? header.id : [],
    );
  }

  private async end(id: string): Promise<void> {
    const { match } = await this.node.open(id, 'to-end');
    await match.abort(LESSON_OVER).catch((error: unknown) => {
      // It has ended meanwhile.
      if (!(error instanceof Problem && error.status === 409)) throw error;
    });
  }
}
