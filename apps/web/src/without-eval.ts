import { config } from 'zod';

// Otherwise zod tries `new Function` as core's schemas load, which the content security policy forbids.
config({ jitless: true });
