/** The facts in a problem's `detail`, such as a limit, from which a client words it in its own language. */
export type ProblemValues = Record<string, string | number | null>;

/** RFC 9457 problem details. */
export interface ProblemDetails {
  type: string;
  title: string;
  status: number;
  /** Stable, in kebab case. */
  code: string;
  /** What to do about it, in English. */
  detail: string;
  /** Narrows the code. With `refused` or `invalid-options`, it is the game's own reason. */
  reason?: string;
  values?: ProblemValues;
}

export interface ProblemExtras {
  reason?: string;
  values?: ProblemValues;
  retryAfterSeconds?: number;
}

/** Services throw it to refuse a request, and the SDK throws it when refused. Status 0 means no answer came. */
export class Problem extends Error {
  override readonly name = 'Problem';
  readonly reason?: string;
  readonly values?: ProblemValues;
  readonly retryAfterSeconds?: number;

  constructor(
    readonly status: number,
    readonly code: string,
    readonly detail: string,
    { reason, values, retryAfterSeconds }: ProblemExtras = {},
  ) {
    super(detail);
    this.reason = reason;
    this.values = values;
    this.retryAfterSeconds = retryAfterSeconds;
  }

  /** Whether the same request may succeed shortly. */
  get isTemporary(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 502;
  }

  static async fromResponse(response: Response): Promise<Problem> {
    const body: Partial<ProblemDetails> | null = await response.json().catch(() => null);
    return new Problem(
      response.status,
      body?.code ?? 'unavailable',
      body?.detail ?? `The server answered ${response.status}.`,
      {
        reason: body?.reason,
        values: body?.values,
        retryAfterSeconds: Number(response.headers.get('retry-after')) || undefined,
      },
    );
  }
}
