const controls = /(?![\t\n])[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;

/** Spells out, as JSON would, whatever could pass for a line break, move a cursor or reorder a line. Tabs and LF stay. */
export const spellOutControls = (text: string): string =>
  text.replace(controls, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
