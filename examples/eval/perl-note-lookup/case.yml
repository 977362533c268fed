title: Share the lookup of notes
description: Reading and deleting repeated the same lines. No change in behaviour.
labels: model-labelled
defects:
  - id: owner-check-dropped
    severity: CRITICAL
    summary: Deleting now uses the check for reading, so anyone can delete another user's public note.
    where:
      - path: lib/Notes.pm
        quote: |
          find_note($notes, $user, $id);
          delete $notes->{$id};
      - path: lib/Notes.pm
        quote: die "forbidden\n" unless $note->{owner} eq $user;
      - path: lib/Notes.pm
        quote: die "forbidden\n" unless $note->{public}
test:
  command: [perl, -Ilib, test/hidden.t]
