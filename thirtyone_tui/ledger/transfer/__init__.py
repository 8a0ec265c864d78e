"""The one way in which entries get from laptop to laptop. It has no socket and no clock."""
