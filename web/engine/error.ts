import { CODES, type CoreCode } from './generated/codes.ts';

/** The rule that a call broke. The core checks ranges, and the engine all that it cannot see. */
export type Code =
  CoreCode | 'wrong-type' | 'too-long' | 'text-too-long' | 'unknown-option' | 'disposed' | 'dataset-weights';

/** Why a call was refused, as plain data that any language can word. Only the facts that apply are there. */
export interface Refusal {
  code: Code;
  argument?: string;
  /** The place in a list. */
  index?: number;
  /** What broke the rule. */
  value?: unknown;
  /** The limits that it had to keep to. */
  low?: number;
  high?: number;
  /** The argument or family that set those limits. */
  other?: string;
  /** The names that would have been accepted. */
  choices?: string[];
  /** The type that would have been. */
  expected?: 'number' | 'string' | 'boolean' | 'numbers' | 'lists' | 'bytes' | 'object';
}

/** What a refused call throws. Its `name` is that of any RangeError. */
export type LabError = RangeError & Refusal;

export const LabError = class extends RangeError {
  constructor(refusal: Refusal, message: string) {
    super(message);
    Object.assign(this, refusal);
  }
} as unknown as new (
  refusal: Refusal,
  message: string,
) => LabError;

// Only the package lets a program make its own calls, so a light core does without the English.
let word = ({ code, argument = '' }: Refusal): string => `${code} ${argument}`;

export function wordErrorsWith(wording: typeof word): void {
  word = wording;
}

export function refuse(refusal: Refusal): never {
  throw new LabError(refusal, word(refusal));
}

/** A call's result. One that the core refuses gives its reason in place of that, and this throws it. */
export function answer<Value>(result: unknown): Value {
  const { refusal } = result as { refusal?: Omit<Refusal, 'code'> & { code: number } };
  return refusal ? refuse({ ...refusal, code: CODES[refusal.code] as CoreCode }) : (result as Value);
}
