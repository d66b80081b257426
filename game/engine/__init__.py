"""What runs a cartridge: a `match` runs its rules, a `program` surrounds that, a `console` both."""
