import type { Database, Owner } from './schema.ts';

/** What the service has asked workflows to do. Anybody at Temporal's port can start one, so activities look here. */
export class WorkflowInputs {
  constructor(private readonly db: Database) {}

  /** The first write wins. */
  async add({ id, project }: Owner, input: unknown): Promise<void> {
    await this.db
      .insertInto('workflowInputs')
      .values({ id, project, body: JSON.stringify(input) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  async find<Input>(id: string): Promise<Input | undefined> {
    const row = await this.db.selectFrom('workflowInputs').select('body').where('id', '=', id).executeTakeFirst();
    return row && JSON.parse(row.body);
  }
}
