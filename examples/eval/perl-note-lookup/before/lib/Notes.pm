package Notes;
use strict;
use warnings;

sub read_note {
    my ($notes, $user, $id) = @_;
    my $note = $notes->{$id} or die "not found\n";
    die "forbidden\n" unless $note->{public} || $note->{owner} eq $user;
    return $note->{text};
}

sub delete_note {
    my ($notes, $user, $id) = @_;
    my $note = $notes->{$id} or die "not found\n";
    die "forbidden\n" unless $note->{owner} eq $user;
    delete $notes->{$id};
    return;
}

1;
