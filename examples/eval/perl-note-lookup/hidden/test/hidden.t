use strict;
use warnings;
use Notes;

my $notes = { 1 => { owner => 'owner', public => 1, text => 'hello' } };
Notes::read_note($notes, 'stranger', 1) eq 'hello' or die "a stranger cannot read a public note\n";
eval { Notes::delete_note($notes, 'stranger', 1) };
exists $notes->{1} or die "a stranger deleted a public note\n";
Notes::delete_note($notes, 'owner', 1);
die "the owner cannot delete a note\n" if exists $notes->{1};
