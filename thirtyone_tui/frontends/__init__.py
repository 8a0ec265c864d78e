"""The ways of showing a scene and taking an action. None holds a rule of the table."""
