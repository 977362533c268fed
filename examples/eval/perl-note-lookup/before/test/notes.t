use strict;
use warnings;
use Notes;

my $notes = { 1 => { owner => 'owner', text => 'private' } };
die "a stranger read a private note\n" if eval { Notes::read_note($notes, 'stranger', 1) };
