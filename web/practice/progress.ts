// The learner's attempts and places, kept in the browser's storage where that is possible.
import { mergedPlaces, type Place, type Places } from './places.ts';
import { fullerPort } from './ports.ts';
import { type Contents, type Entry, type Fault, KEY, merged, type Result, readRecord, writeRecord } from './record.ts';

const BACKUP_KEY = 'likelihood-lab.backed-up';

/** Anything but `saved` means that new attempts last only until the page is closed. */
export type Saving = 'saved' | 'embedded' | 'blocked' | 'full' | Fault;

export class Progress extends EventTarget {
  entries: Entry[] = [];
  lessons: Places = {};
  saving: Saving = 'embedded';
  /** Whether the browser has promised not to delete the record, once it has said. */
  lasting: boolean | undefined;
  /** Whether a backup has been made since the last attempt. */
  justBackedUp = false;
  /** Another port of this machine, which holds more attempts. */
  elsewhere: string | undefined;

  /** With no way to reach storage, it keeps its attempts in memory. Where storage is blocked, reaching it throws. */
  constructor(private readonly storage?: () => Storage) {
    super();
    this.sync();
  }

  record(kind: string, result: Result): void {
    this.add({ attempts: [{ kind, at: new Date().toISOString(), result }], lessons: {} });
  }

  /** Now, or just after a lesson's stored time if that came from a clock that is ahead of this one. */
  timeIn(lesson: string): string {
    return new Date(Math.max(Date.now(), Date.parse(this.lessons[lesson]?.at ?? '') + 1 || 0)).toISOString();
  }

  keepPlace(lesson: string, place: Place): void {
    this.lessons = mergedPlaces(this.lessons, { [lesson]: place });
    this.sync();
  }

  get contents(): Contents {
    return { attempts: this.entries, lessons: this.lessons };
  }

  add({ attempts, lessons }: Contents): void {
    this.entries = merged(this.entries, attempts);
    this.lessons = mergedPlaces(this.lessons, lessons);
    this.justBackedUp = false;
    this.sync();
    this.dispatchEvent(new Event('add'));
  }

  /** How many attempts there were at the last backup. */
  get backedUp(): number {
    return Number(this.recall(BACKUP_KEY)) || 0;
  }

  noteBackup(): void {
    this.remember(BACKUP_KEY, String(this.entries.length));
    this.justBackedUp = this.lasting === false;
    this.sync();
  }

  /** Something that is stored beside the record, and matters less. `saving` already tells of broken storage. */
  recall(key: string): string {
    try {
      return this.storage?.().getItem(key) ?? '';
    } catch {
      return '';
    }
  }

  remember(key: string, text: string): void {
    try {
      this.storage?.().setItem(key, text);
    } catch {
      // It then lasts until the page is closed.
    }
  }

  /** Takes in what is stored, and then stores whatever that lacks. */
  sync(): void {
    if (this.storage) this.saving = this.#exchange(this.storage);
    this.dispatchEvent(new Event('change'));
  }

  #exchange(storage: () => Storage): Saving {
    let stored: Contents | Fault;
    try {
      const text = storage().getItem(KEY);
      stored = text === null ? { attempts: [], lessons: {} } : readRecord(text);
    } catch {
      return 'blocked';
    }
    if (typeof stored === 'string') return stored;
    this.entries = merged(stored.attempts, this.entries);
    this.lessons = mergedPlaces(stored.lessons, this.lessons);
    try {
      const text = writeRecord(this.contents);
      if (text !== writeRecord(stored)) storage().setItem(KEY, text);
      return 'saved';
    } catch {
      return 'full';
    }
  }

  /** The text of a record that could not be read, so that the learner can keep it. */
  unreadable(): string {
    return this.recall(KEY);
  }

  /** Keeps a damaged record under another key, so that saving can begin again. */
  setAside(): void {
    if (this.saving !== 'damaged' || !this.storage) return;
    try {
      this.storage().setItem(`${KEY}.damaged.${Date.now()}`, this.unreadable());
      this.storage().removeItem(KEY);
    } catch {
      // With no room for a copy, it stays where it is.
    }
    this.sync();
  }
}

function storedProgress(): Progress {
  const progress = new Progress(() => localStorage);
  addEventListener('storage', ({ key }) => (key === KEY || key === BACKUP_KEY) && progress.sync());
  progress.addEventListener('change', () => {
    if (progress.saving === 'saved') progress.elsewhere = fullerPort(progress.entries.length);
  });
  async function ask(question: 'persisted' | 'persist'): Promise<void> {
    // Plain HTTP has no storage manager.
    const granted = await navigator.storage?.[question]().catch(() => false);
    progress.lasting ||= granted ?? false;
    progress.sync();
  }
  void ask('persisted');
  // Firefox puts the request to the learner, so it waits until there is something to keep.
  progress.addEventListener('add', () => void ask('persist'), { once: true });
  return progress;
}

const kept: { stored?: Progress; unstored?: Progress } = {};

/** An embed stores nothing, so only the lab's own pages ask for the stored one. */
export function progressOf(stored: boolean): Progress {
  const which = stored ? 'stored' : 'unstored';
  kept[which] ??= stored ? storedProgress() : new Progress();
  return kept[which];
}
