package Notes;
use strict;
use warnings;

sub find_note {
    my ($notes, $user, $id) = @_;
    my $note = $notes->{$id} or die "not found\n";
    die "forbidden\n" unless $note->{public} || $note->{owner} eq $user;
    return $note;
}

sub read_note {
    return find_note(@_)->{text};
}

sub delete_note {
    my ($notes, $user, $id) = @_;
    die "forbidden\n" unless find_note($notes, $user, $id)->{owner} eq $user;
    delete $notes->{$id};
    return;
}

1;
