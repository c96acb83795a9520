export interface Refusal {
  /** A stable kebab-case reason. The site translates a game's own through its `refusals` messages. */
  refused: string;
  /** What to do about it, in English, for API users. It must give away no secret. */
  detail: string;
}

export function refuse(reason: string, detail: string): Refusal {
  return { refused: reason, detail };
}

export function isRefusal(value: object): value is Refusal {
  return 'refused' in value;
}
