"""Run with sh test.sh."""
