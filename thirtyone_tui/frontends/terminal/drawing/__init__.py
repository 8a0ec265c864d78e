"""Pictures as plain functions: a canvas and what to show go in. No widgets, no keys, no clock."""
