/** What a panel keeps in the ledger beside its findings. */
export interface PanelRecord {
  jurorFailure: string | null;
}
