const entries = new Map();

export function cached(key, load) {
  if (!entries.has(key)) entries.set(key, load(key));
  return entries.get(key);
}
