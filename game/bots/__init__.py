"""Players made of code. They look at the world and return actions, as people do."""
