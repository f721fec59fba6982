import { createInterface } from 'node:readline';

/** The keyboard and the screen, whether they are a terminal or pipes. */
export interface Console {
  /** Whether a person is watching and typing, so that a card can be taken off the screen. */
  readonly interactive: boolean;
  readonly colour: boolean;
  print(text: string): void;
  clear(): void;
  /** The next line, or `undefined` at the end of input or on Ctrl-C. */
  ask(prompt: string): Promise<string | undefined>;
  progress(label: string, fraction: number): void;
  /** Gives back the ordinary screen. */
  close(): void;
}

// The alternate screen has no scrollback, so what is cleared from it cannot be looked up again.
const ENTER_SCREEN = '\x1b[?1049h';
const LEAVE_SCREEN = '\x1b[?1049l';
const CLEAR_SCREEN = '\x1b[H\x1b[J';
const CLEAR_LINE = '\r\x1b[K';

export function openConsole(readsInput: boolean): Console {
  const { stdin, stdout, stderr, env } = process;
  const isScreen = stdout.isTTY === true && env.TERM !== 'dumb';
  const interactive = readsInput && isScreen && stdin.isTTY === true;
  const reader = readsInput
    ? createInterface({ input: stdin, output: stdout, terminal: interactive, historySize: 0 })
    : undefined;
  const lines = reader?.[Symbol.asyncIterator]();
  let open = true;
  reader?.on('close', () => (open = false));
  if (reader) for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => reader.close());
  // A reader of our output, such as `head`, may leave early.
  stdout.on('error', () => process.exit());
  if (interactive) stdout.write(ENTER_SCREEN);

  return {
    interactive,
    colour: isScreen && !env.NO_COLOR,
    print: (text) => void stdout.write(`${text}\n`),
    clear: () => void stdout.write(interactive ? CLEAR_SCREEN : '\n'),
    async ask(prompt) {
      if (interactive && open) {
        reader?.setPrompt(prompt);
        reader?.prompt();
      } else stdout.write(`${prompt.trimEnd()}\n`);
      const next = await lines?.next();
      return next?.done === false ? next.value : undefined;
    },
    progress(label, fraction) {
      if (stderr.isTTY && isScreen) {
        stderr.write(CLEAR_LINE + (fraction < 1 ? `${label}… ${Math.round(100 * fraction)}%` : ''));
      } else if (fraction === 1) stderr.write(`${label}… 100%\n`);
    },
    close() {
      reader?.close();
      if (interactive) stdout.write(LEAVE_SCREEN);
    },
  };
}
