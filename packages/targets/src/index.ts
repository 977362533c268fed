export { anchoredLines, anchorQuote, locationsOf, nearestTo, type Source, touchesEdit } from './anchors.ts';
export { isRenamedFrom } from './changed-file.ts';
export {
  chunksOf,
  fileOf,
  halveChunk,
  halveList,
  overlap as segmentOverlap,
  pack,
  renderSegment,
  type Segment,
} from './chunks.ts';
export { type ContextPlan, Explorer } from './context/explorer.ts';
export { type Focus, focusOf } from './context/focus.ts';
export { probeExplorer } from './context/probe.ts';
export { type ShownPassage, spansOf, type Withheld } from './context/selection.ts';
export { diffRowsOf, excerptOf } from './diff-rows.ts';
export { digestOf } from './digest.ts';
export { applyWorkUnits, type WorkUnit } from './edits.ts';
export { checkedEncodings } from './encodings.ts';
export { linesOfPart, sourceLines, textOf, utf8Of } from './file-text.ts';
export { type Frozen, freeze, loadChange, saveChange } from './freeze.ts';
export { batchesOf, objectsIn } from './git/object-stream.ts';
export { folderOf, foldersAbove, isRegular, modes, readStub } from './git/objects.ts';
export { importRemote } from './git/remote.ts';
export { Snapshots } from './git/snapshots.ts';
export type { Receiver } from './git/upload.ts';
export { linesAfterEdit } from './line-diff.ts';
export { bytesOfLines, countLines, skipLines } from './line-ranges.ts';
export { patchBetween } from './patch.ts';
export { displayPath, headingOf, renderFile, rowsOf, rowsOfLine, withinLines } from './rendering.ts';
export { revisionDelta, takenBack, unlessRemoved } from './revision-delta.ts';
export { fileDigests, revisionFacts } from './revision-facts.ts';
export { checkRevision, type RunContext } from './sandbox/checks.ts';
export { type Destination, destinationOf } from './sandbox/destinations.ts';
export { endWithThisProcess } from './sandbox/orphan-guard.ts';
export { killGroup } from './sandbox/process-tree.ts';
export { runReproductions } from './sandbox/reproductions.ts';
export { Sandbox, type SandboxHost, type SeatLaunch } from './sandbox/sandbox.ts';
export { Shell } from './sandbox/shell.ts';
export { Workspaces } from './sandbox/workspaces.ts';
export { inScratchFolder, removeAbandonedFolders } from './scratch-folders.ts';
export { packRevision, type Revision } from './searching/packs.ts';
export { SearchFailure } from './searching/ripgrep.ts';
export { type FileMatches, type Matches, queryOf, type Searcher } from './searching/searcher.ts';
export { withTakenBack } from './taken-back.ts';
export { bufferOf, isBinary, unknownLine } from './text.ts';
export { findText, promptMargin } from './text-search.ts';
export { treeChange } from './tree-change.ts';
export { writeRevision } from './workspace.ts';
export { resolvePath, resolvePaths } from './written-paths.ts';
export { parseYaml, stringifyYaml } from './yaml.ts';
