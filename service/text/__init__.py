"""Events become messages here, in the words of a catalogue."""
