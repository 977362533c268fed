import { hooks, running } from './running.ts';

export const converse = (model, opening) => hooks.converse(opening, running.getStore().id, model.name);
