// What the examples' `command` seats share. They are not models: each replays fixed replies about its own example.
import { text } from 'node:stream/consumers';

/**
 * Reads a prompt on standard input, and prints the reply for its step. `replies` gets the reviewer's letter, the ids
 * that the prompt shows and the paths of the target. A prompt that lacks `about` is refused.
 */
export async function replay(about, replies) {
  const prompt = await text(process.stdin);
  const all = (pattern) => [...prompt.matchAll(pattern)].map(([, found]) => found);
  const [step] = all(/the schema "([\w-]+)"/g);
  const [seat] = all(/You are reviewer (\w+)\./g);
  const reply = replies({ seat, ids: all(/^([A-Z]-\d{3}) \w+ /gm), paths: all(/^FILE (.*)$/gm), prompt })[step];
  if (!reply || !prompt.includes(about)) {
    console.error('This seat is scripted, and has replies only for its own example.');
    process.exit(1);
  }
  console.log(JSON.stringify(reply));
}
