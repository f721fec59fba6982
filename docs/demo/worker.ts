import { type Answer, createAnswerer, type Question } from './answers.js';

export type Report = { readonly progress: number } | { readonly answer: Answer };

function report(message: Report): void {
  postMessage(message);
}

const answerTo = createAnswerer((progress) => report({ progress }));

addEventListener('message', ({ data }: MessageEvent<Question>) =>
  report({ answer: answerTo(data) }),
);
