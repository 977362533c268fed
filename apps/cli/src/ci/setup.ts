/** What `init` writes and says for one forge. */
export interface CiSetup {
  /** A path whose presence shows that a repository uses this forge. */
  marker: string;
  /** Where the job goes. It comes from `templates/FORGE.yml`. */
  jobFile: string;
  /** A file that must refer to the job, if the forge does not find it by itself. */
  include?: { path: string; content: string };
  /** `variables` names those that the job needs besides its token. */
  nextSteps(variables: string): string[];
}
