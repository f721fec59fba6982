import type { Answers, Question, Report } from './worker.js';

// The build puts the worker's code here, since a page opened from a file cannot load a worker's.
declare const WORKER_SOURCE: string;

type Ask = <Q extends Question>(
  question: Q,
  onAnswer: (answer: Answers[Q['type']]) => void,
) => void;

/** Starts the solver and the bots on a thread of their own. Answers come in the order asked. */
export function startAdviser(onProgress: (fraction: number) => void, onFailure: () => void): Ask {
  const worker = new Worker(
    URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' })),
  );
  const waiting: ((answer: never) => void)[] = [];
  worker.addEventListener('message', ({ data }: MessageEvent<Report>) => {
    if ('progress' in data) onProgress(data.progress);
    else waiting.shift()?.(data.answer as never);
  });
  worker.addEventListener('error', () => {
    waiting.shift();
    onFailure();
  });
  return (question, onAnswer) => {
    waiting.push(onAnswer);
    worker.postMessage(question);
  };
}
