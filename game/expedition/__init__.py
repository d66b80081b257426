"""The parts of the Expedition mode that stage 11 is given."""
