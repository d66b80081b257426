"""The parts of the Defence mode that stage 12 is given."""
